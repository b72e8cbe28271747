import java.util.*;

public class Generics {
    static class Pair<A, B extends Comparable<B>> {
        A first;
        B second;
        Pair(A first, B second) { this.first = first; this.second = second; }
        <C> Pair<C, B> with(C other) { return new Pair<>(other, second); }
    }

    static <T extends Object & Comparable<? super T>> T largest(Collection<? extends T> items) {
        T best = null;
        for (T item : items) if (best == null || item.compareTo(best) > 0) best = item;
        return best;
    }

    static double sum(List<? extends Number> numbers) {
        double total = 0;
        for (Number n : numbers) total += n.doubleValue();
        return total;
    }

    public static void main(String[] args) {
        Pair<int[], String> pair = new Pair<>(1, "two").with(new int[] {5});
        pair.first[0]++;
        pair.second += "!";
        System.out.println(pair.first[0] + pair.first.length + pair.second.substring(1));
        Map<String, List<Map<Integer, int[]>>> deep = new HashMap<>();
        deep.computeIfAbsent("k", k -> new ArrayList<>()).add(Map.of(1, new int[] {8}));
        System.out.println(deep.get("k").get(0).get(1)[0] >> 1);
        System.out.println(largest(List.of("b", "c", "a")) + sum(Arrays.asList(1, 2.5, 3L)) + Generics.<Integer>largest(Set.of(4)));
    }
}
