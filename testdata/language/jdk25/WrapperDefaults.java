import java.lang.reflect.*;
import java.util.*;
import java.util.function.*;

/** What each default method of the collections does on each wrapper: its result, and the calls that reach the wrapped collection. */
public class WrapperDefaults {
    static final List<String> calls = new ArrayList<>();
    static Object wrapper;

    /** It notes each call, with a star if the wrapper is locked. */
    static <T> T watched(Class<T> type, Object inner) {
        return type.cast(Proxy.newProxyInstance(WrapperDefaults.class.getClassLoader(), new Class<?>[] {type}, (proxy, method, args) -> {
            calls.add(method.getName() + (wrapper != null && Thread.holdsLock(wrapper) ? "*" : ""));
            try {
                return method.invoke(inner, args);
            } catch (InvocationTargetException e) {
                throw e.getCause();
            }
        }));
    }

    static <T> void each(String name, List<Supplier<T>> wrappers, Function<T, Object> use) {
        StringBuilder line = new StringBuilder(name);
        for (Supplier<T> maker : wrappers) {
            T made = maker.get();
            wrapper = made;
            calls.clear();
            line.append(" | ");
            try {
                line.append(use.apply(made));
            } catch (RuntimeException e) {
                line.append(e.getClass().getSimpleName());
            }
            line.append(' ').append(calls);
        }
        System.out.println(line);
    }

    static Object done(Runnable action) {
        action.run();
        return "done";
    }

    static List<Supplier<List>> wrappedLists(String... elements) {
        Supplier<List> inner = () -> watched(List.class, new ArrayList<>(List.of(elements)));
        return List.of(() -> Collections.unmodifiableList(inner.get()), () -> Collections.synchronizedList(inner.get()), () -> Collections.checkedList(inner.get(), String.class));
    }

    static void lists() {
        List<Supplier<List>> two = wrappedLists("b", "a"), none = wrappedLists();
        each("toArray", two, l -> Arrays.toString(l.toArray(n -> new String[Thread.holdsLock(l) ? 3 : n])));
        each("forEach", two, l -> done(() -> l.forEach(e -> calls.add("saw " + e))));
        each("removeIf", none, l -> l.removeIf(e -> false));
        each("replaceAll", none, l -> done(() -> l.replaceAll(e -> e)));
        each("replaceAll by numbers", two, l -> done(() -> l.replaceAll(e -> 1)));
        each("sort", none, l -> done(() -> l.sort(null)));
        each("spliterator", two, l -> l.spliterator().estimateSize());
        each("stream", two, l -> l.stream().count());
        each("parallelStream", two, l -> l.parallelStream().isParallel());
        each("reversed", two, l -> (l.reversed() == l.reversed()) + " " + (l.reversed().reversed() == l));
        each("addFirst", two, l -> done(() -> l.addFirst(1)));
        each("addLast", two, l -> done(() -> l.addLast(1)));
        for (List<Supplier<List>> lists : List.of(two, none)) {
            each("getFirst", lists, l -> l.getFirst());
            each("getLast", lists, l -> l.getLast());
            each("removeFirst", lists, l -> l.removeFirst());
            each("removeLast", lists, l -> l.removeLast());
        }
    }

    static void maps() {
        Supplier<NavigableMap> inner = () -> watched(NavigableMap.class, new TreeMap<>(Map.of("a", "x")));
        List<Supplier<NavigableMap>> all = List.of(() -> Collections.unmodifiableNavigableMap(inner.get()),
            () -> Collections.synchronizedNavigableMap(inner.get()), () -> Collections.checkedNavigableMap(inner.get(), String.class, String.class));
        each("getOrDefault", all, m -> m.getOrDefault("b", 1));
        each("forEach", all, m -> done(() -> m.forEach((k, v) -> calls.add("saw " + k))));
        each("remove", all, m -> m.remove("b", "x"));
        for (Object value : new Object[] {"x", 1}) {
            each("replaceAll", all, m -> done(() -> m.replaceAll((k, v) -> value)));
            each("putIfAbsent", all, m -> m.putIfAbsent("a", value));
            each("replace", all, m -> m.replace("b", value));
            each("replace if", all, m -> m.replace("a", "y", value));
            each("computeIfAbsent", all, m -> m.computeIfAbsent("b", k -> value));
            each("computeIfPresent", all, m -> m.computeIfPresent("a", (k, v) -> value));
            each("compute", all, m -> m.compute("a", (k, v) -> value));
            each("merge", all, m -> m.merge("a", "x", (v, w) -> value));
        }
        each("putFirst", all, m -> m.putFirst("a", "x"));
        each("reversed", all, m -> m.reversed().put("b", 1));
        each("entries' removeIf", all, m -> m.entrySet().removeIf(e -> false));
        each("sequenced keys' removeIf", all, m -> m.sequencedKeySet().removeIf(e -> false));
        each("sequenced values' remove", all, m -> m.sequencedValues().remove("y"));
        each("sequenced entries' clear", all, m -> done(() -> m.sequencedEntrySet().clear()));
        each("entries' forEach", all, m -> done(() -> m.entrySet().forEach(e -> ((Map.Entry) e).setValue(1))));
        each("entries' stream", all, m -> done(() -> m.entrySet().stream().forEach(e -> ((Map.Entry) e).setValue(1))));
    }

    static void sets() {
        for (List<String> elements : List.of(List.of("a", "b"), List.<String>of())) {
            Supplier<NavigableSet> inner = () -> watched(NavigableSet.class, new TreeSet<>(elements));
            List<Supplier<NavigableSet>> all = List.of(() -> Collections.unmodifiableNavigableSet(inner.get()),
                () -> Collections.synchronizedNavigableSet(inner.get()), () -> Collections.checkedNavigableSet(inner.get(), String.class));
            each("getLast", all, s -> s.getLast());
            each("removeFirst", all, s -> s.removeFirst());
            each("removeLast", all, s -> s.removeLast());
            each("addFirst", all, s -> done(() -> s.addFirst("a")));
            each("reversed", all, s -> s.reversed().add("c"));
        }
    }

    static void iterators() {
        List<String> inner = new ArrayList<>(List.of("a")) {
            public ListIterator<String> listIterator(int index) { return watched(ListIterator.class, super.listIterator(index)); }
        };
        List<Supplier<List>> all = List.of(() -> Collections.unmodifiableList(inner), () -> Collections.checkedList(inner, String.class));
        each("forEachRemaining", all, l -> done(() -> l.listIterator().forEachRemaining(e -> calls.add("saw " + e))));
    }

    static void overrides() throws Exception {
        Map<String, String> map = new HashMap<>();
        for (Collection<?> c : List.of(Collections.unmodifiableList(new ArrayList<>()), Collections.synchronizedSet(map.keySet()),
                Collections.checkedQueue(new LinkedList<>(), Object.class), Collections.unmodifiableMap(map).entrySet(),
                Collections.unmodifiableSequencedMap(new LinkedHashMap<>()).sequencedValues(), Collections.newSetFromMap(new HashMap<>()), Collections.asLifoQueue(new ArrayDeque<>()))) {
            Set<String> inherited = new TreeSet<>();
            for (Method method : Collection.class.getMethods()) {
                if (method.isDefault() && c.getClass().getMethod(method.getName(), method.getParameterTypes()).isDefault()) inherited.add(method.getName());
            }
            System.out.println("inherits " + inherited);
        }
    }

    public static void main(String[] args) throws Exception {
        lists();
        maps();
        sets();
        iterators();
        overrides();
    }
}
