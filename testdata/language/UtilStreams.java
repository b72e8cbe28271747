import java.util.*;
import java.util.function.*;
import java.util.stream.*;

public class UtilStreams {
    record Item(String name, String kind, int weight) {}

    static void show(Object first, Object... rest) { System.out.println(first + " " + Arrays.deepToString(rest)); }

    public static void main(String[] args) {
        List<Item> items = List.of(new Item("oak", "tree", 90), new Item("ivy", "vine", 3), new Item("elm", "tree", 70), new Item("hop", "vine", 3));
        show(Stream.of(1, 2, 3, 4).peek(n -> show("saw", n)).filter(n -> n % 2 == 0).map(n -> n * n).findFirst());
        show(Stream.iterate(1, n -> n * 2).skip(2).limit(4).toList(), IntStream.iterate(1, n -> n < 30, n -> n * 3).boxed().toList());
        show(Stream.of(1, 2).peek(n -> show("counted", n)).count(), Stream.of(3, 1, 2).sorted().peek(n -> show("sorted", n)).anyMatch(n -> n == 2));
        show(Stream.of("ab", "cde").flatMap(s -> s.chars().mapToObj(c -> (char) c)).limit(3).collect(Collectors.toList()));
        show(items.stream().collect(Collectors.groupingBy(Item::kind, TreeMap::new, Collectors.mapping(Item::name, Collectors.joining("+", "<", ">")))));
        show(items.stream().collect(Collectors.partitioningBy(item -> item.weight > 80, Collectors.counting())));
        show(items.stream().collect(Collectors.groupingBy(Item::weight)).keySet(), items.stream().collect(Collectors.toMap(Item::kind, Item::weight, Integer::sum)));
        show(items.stream().collect(Collectors.averagingInt(Item::weight)), items.stream().collect(Collectors.maxBy(Comparator.comparing(Item::name))));
        show(items.stream().collect(Collectors.teeing(Collectors.counting(), Collectors.summingInt(Item::weight), (n, sum) -> sum / n)));
        show("names", items.stream().sorted(Comparator.comparingInt(Item::weight).reversed().thenComparing(Item::name)).map(Item::name).toArray(String[]::new), "sorted");
        show(items.stream().mapToInt(Item::weight).summaryStatistics(), DoubleStream.generate(() -> 0.1).limit(10).sum(), LongStream.rangeClosed(1, 20).reduce(1, (a, b) -> a * b));
        show("ints", IntStream.of(5, 3, 5, 1).distinct().sorted().toArray(), IntStream.empty().max(), IntStream.range(0, 4).asDoubleStream().average());
        show(Stream.concat(Stream.of(1, 5, 2), Stream.of(9)).takeWhile(n -> n < 9).dropWhile(n -> n < 5).reduce(Integer::sum));
        show(items.parallelStream().isParallel(), Arrays.stream(new long[] {4, 5}).map(n -> -n).min(), Stream.<String>empty().allMatch(String::isEmpty));
        show(Optional.of("x").map(String::toUpperCase).filter(Predicate.not(String::isEmpty)).or(Optional::empty), Optional.empty().orElse("none"));
        try (Stream<Integer> once = Stream.of(1).onClose(() -> show("closed"))) {
            once.forEach(UtilStreams::show);
            once.count();
        } catch (IllegalStateException e) {
            show(e.getMessage());
        }
        try {
            items.stream().collect(Collectors.toMap(Item::kind, Item::weight));
        } catch (IllegalStateException e) {
            show(e.getMessage());
        }
        Map<String, List<Integer>> lengths = new HashMap<>();
        for (int i = 0; i < 14; i++) lengths.computeIfAbsent("k" + i * 16, key -> new ArrayList<>()).add(i);
        lengths.merge("k0", List.of(), (a, b) -> null);
        show(lengths, new TreeMap<>(Map.of("a", 1, "b", 2)), new TreeSet<>(Set.of(3, 1, 2)), Map.entry(1, 2));
        EnumMap<Thread.State, Integer> states = new EnumMap<>(Map.of(Thread.State.WAITING, 1, Thread.State.NEW, 2));
        show(states, EnumSet.complementOf(EnumSet.copyOf(states.keySet())), EnumSet.range(Thread.State.NEW, Thread.State.BLOCKED).size());
    }
}
