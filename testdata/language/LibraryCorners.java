import java.lang.reflect.*;
import java.text.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Rare uses of text, maps, reflection and threads. */
public class LibraryCorners {
    @interface Mark {}
    sealed interface Closed permits Only {}
    record Only() implements Closed {}

    static class Serial extends ClassLoader {}

    static class BelowSerial extends Serial {
        static boolean register() { return registerAsParallelCapable(); }
    }

    static void show(String what, Callable<Object> action) {
        try {
            System.out.println(what + ": " + action.call());
        } catch (Exception e) {
            System.out.println(what + " throws " + e.getClass().getName());
        }
    }

    static void text() {
        Formatter closed = new Formatter((Appendable) null).format("%d", 1);
        show("no destination", closed::toString);
        closed.close();
        closed.close();
        show("closed format", () -> closed.format("x"));
        show("closed out", closed::out);
        show("closed toString", closed::toString);
        show("closed flush", () -> { closed.flush(); return "done"; });

        for (String pattern : new String[] {"\ud83d", "a\ude00", "[\ud83d]", "\\\ud83d"}) {
            show("half a pair", () -> List.of("\ud83d", "a\ude00", "?", "a", "\ud83d\ude00").stream().map(Pattern.compile(pattern).asPredicate()::test).toList());
        }
        show("name without braces", () -> Pattern.compile("\\N"));

        StringBuilder builder = new StringBuilder("a");
        IntStream chars = builder.chars(), points = builder.codePoints();
        builder.append("\ud83d\ude00");
        show("bound late", () -> chars.count() + " " + points.count());
        show("negative zero", () -> new DecimalFormat("0.0").parse("-0.0"));
        show("no rounding mode", () -> { new DecimalFormat().setRoundingMode(null); return "done"; });
        show("rounded once", () -> Float.floatToIntBits(Math.fma(1 + 0x1p-12f, 1 + 0x1p-12f, 0x1p-80f)));
    }

    static void maps() {
        Hashtable<String, String> empty = new Hashtable<>();
        show("shared", () -> (empty.keys() == Collections.<String>emptyEnumeration()) + " " + (empty.values().iterator() == Collections.<String>emptyIterator()));
        Iterator<String> early = empty.keySet().iterator();
        empty.put("a", "b");
        show("made while empty", early::next);

        Properties defaults = new Properties(), properties = new Properties(defaults);
        defaults.put("number", 1);
        show("names", () -> Collections.list(properties.propertyNames()) + " " + properties.stringPropertyNames());
        show("first key of a skip list", () -> new ConcurrentSkipListMap<Object, Object>().put(new Object(), 1));

        for (Map<String, String> map : List.<Map<String, String>>of(new Hashtable<>(), new TreeMap<>())) {
            show("changed by its function", () -> map.computeIfAbsent("a", key -> map.put("b", key) + key));
            show("changed by its merge", () -> map.merge("b", "x", (old, added) -> map.put("c", old) + added));
        }
        Map<?, ?> unknownKeys = new TreeMap<>(Comparator.reverseOrder());
        show("keys that only need to compare", () -> unknownKeys);
        show("sorted entries", () -> new ConcurrentSkipListMap<>(Map.of(1, 2)).entrySet().spliterator().hasCharacteristics(Spliterator.SORTED));
        show("and then nothing", () -> Function.identity().andThen(null) != null);
    }

    public static Object callers() { return StackWalker.getInstance().walk(frames -> frames.limit(2).map(frame -> frame.getMethodName()).toList()); }

    static void reflection() throws Exception {
        ClassLoader loader = LibraryCorners.class.getClassLoader();
        show("annotations", () -> Mark.class.isAnnotation() + " " + Closed.class.isAnnotation());
        show("declares size", () -> List.class.getMethod("size").getDeclaringClass());
        show("declares drainTo", () -> LinkedBlockingQueue.class.getDeclaredMethod("drainTo", Collection.class).getDeclaringClass());
        Method element = ArrayDeque.class.getMethod("element");
        show("declares element", () -> element.getDeclaringClass() + " " + element.isDefault() + " " + element.invoke(new ArrayDeque<>(List.of(7))));
        show("declares push", () -> ArrayDeque.class.getDeclaredMethod("push", Object.class).getDeclaringClass());
        show("sealed proxy", () -> Proxy.newProxyInstance(loader, new Class<?>[] {Closed.class}, (proxy, method, args) -> null) != null);
        show("array of void", void.class::arrayType);
        show("parallel below a serial loader", BelowSerial::register);
        System.out.println("through reflection: " + LibraryCorners.class.getMethod("callers").invoke(null));
        show("frames after the walk", () -> StackWalker.getInstance().walk(frames -> frames).count());
    }

    static <T extends Throwable> void smuggle(Throwable thrown) throws T { throw (T) thrown; }

    static void threads() throws Exception {
        ThreadGroup group = new ThreadGroup("slow");
        group.setMaxPriority(3);
        Thread capped = new Thread(group, () -> {});
        capped.setPriority(9);
        show("priority", capped::getPriority);

        BlockingQueue<String> failures = new LinkedBlockingQueue<>();
        ThreadFactory quiet = task -> {
            Thread thread = new Thread(task);
            thread.setUncaughtExceptionHandler((ended, e) -> {});
            return thread;
        };
        ExecutorService pool = new ThreadPoolExecutor(1, 1, 0, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), quiet) {
            protected void afterExecute(Runnable task, Throwable failure) { failures.add("" + failure); }
        };
        pool.execute(() -> LibraryCorners.<RuntimeException>smuggle(new Exception("checked")));
        show("after a checked exception", failures::take);
        pool.shutdown();
    }

    public static void main(String[] args) throws Exception {
        text();
        maps();
        reflection();
        threads();
    }
}
