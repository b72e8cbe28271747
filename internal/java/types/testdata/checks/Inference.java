import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.*;

import java.util.*;
import java.util.concurrent.*;
import java.util.function.*;
import java.util.stream.*;

/** All of this is right. Where an overload matters, the result's type shows which was chosen. */
class Inference {
    record Person(String name, int age, List<String> tags) { }

    void streams(List<Person> people, Map<String, Integer> counts) {
        Map<Integer, List<String>> names = people.stream().collect(groupingBy(Person::age, TreeMap::new, mapping(p -> p.name(), toList())));
        Map<Boolean, Map<String, Long>> nested = people.stream().collect(partitioningBy(p -> p.age() > 3, groupingBy(Person::name, counting())));
        Map<String, Integer> sorted = counts.entrySet().stream()
                .sorted(Map.Entry.<String, Integer>comparingByValue().reversed().thenComparing(Map.Entry::getKey))
                .collect(toMap(Map.Entry::getKey, Map.Entry::getValue, Integer::sum, LinkedHashMap::new));
        Set<String> tags = people.stream().flatMap(p -> p.tags().stream()).collect(toCollection(TreeSet::new));
        int size = people.stream().collect(collectingAndThen(toList(), List::size));
        String[] array = people.stream().map(Person::name).toArray(String[]::new);
        people.sort(comparing(Person::name, String.CASE_INSENSITIVE_ORDER).thenComparing(p -> p.age(), Comparator.reverseOrder()));
        ArrayList<Integer> boxed = IntStream.range(0, 3).collect(ArrayList::new, ArrayList::add, ArrayList::addAll);
        var inferred = people.stream().collect(groupingBy(p -> p.name().charAt(0), summingInt(Person::age)));
        int total = inferred.get('a') + Stream.of(1, 2).reduce(0, (a, b) -> a + b);
        names.computeIfAbsent(1, key -> new ArrayList<>()).add(Collections.max(counts.entrySet(), Map.Entry.comparingByValue()).getKey());
    }

    static <T> T pick(T a, T b) { return a; }

    static <A, B, C> Function<A, C> compose(Function<A, B> f, Function<? super B, ? extends C> g) { return a -> g.apply(f.apply(a)); }

    static <T> void swap(List<T> list) { list.set(0, list.get(1)); }

    void generics(List<?> unknown, List<? extends Number> numbers, List<? super Integer> sink, boolean b) {
        swap(unknown);
        sink.add(numbers.get(0).intValue());
        Number common = pick(1, 2.0);
        Comparable<?> comparable = pick("a", 1);
        long widened = pick(1, 2);
        List<? extends Collection<String>> collections = List.of(new ArrayList<String>(), new HashSet<String>());
        List<String> either = b ? Collections.emptyList() : new ArrayList<>();
        Function<String, Integer> composed = compose(s -> s.trim(), t -> t.length());
        Function<Integer, Function<Integer, Integer>> curried = x -> y -> x + y;
        Runnable passed = pick(() -> { }, System::gc);
        Comparator<String> anonymous = new Comparator<>() {
            public int compare(String x, String y) { return 0; }
        };
        var shape = new Object() { int sides = 3; };
        shape.sides++;
        Object marked = (Runnable & java.io.Serializable) () -> { };
    }

    static int which(long x) { return 0; }

    static String which(Integer x) { return ""; }

    static boolean which(Object... x) { return true; }

    static int function(ToIntFunction<String> f) { return 0; }

    static String function(Function<String, Integer> f) { return ""; }

    void overloads(ExecutorService pool, List<Integer> list) {
        int widening = which(1);
        String exact = which(Integer.valueOf(1));
        boolean variable = which(1, 2) && which() && which("x");
        int primitive = function(String::length) + function((String s) -> 1);
        String reference = function((String s) -> Integer.valueOf(1));
        Future<Integer> future = pool.submit(() -> list.size());
        Integer byIndex = list.remove(0);
        boolean byValue = list.remove(byIndex);
    }

    static final int FOLDED = (int) (1L << 33 | 'a') + (byte) 200 / 2;

    void constants(int n, String s) {
        switch (n) { case FOLDED: case 68: case 70: }
        byte small = FOLDED, shifted = -1 >>> 25, chosen = true ? 1 : 1000, saturated = (int) 1e20 - Integer.MAX_VALUE;
        switch (s) { case "x" + 1.0f + 'c' + 1e7 + true: case "x1.0c1.0E7false": }
    }
}
