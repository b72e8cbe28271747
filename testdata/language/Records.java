import java.util.*;

public class Records {
    record Everything(boolean z, byte b, char c, short s, int i, long l, float f, double d, String text) {}
    record Empty() {}
    record Pair<A, B>(A first, B second) {}

    record Range(int low, int high) implements Comparable<Range> {
        static int made;
        Range {
            if (low > high) { int swap = low; low = high; high = swap; }
            made++;
        }
        Range(int only) { this(only, only); }
        public int high() { return high + 1000; }
        public int compareTo(Range other) { return low - other.low; }
    }

    record Names(String... all) {
        Names(String... all) { this.all = all.clone(); }
    }

    static Everything sample(double d) { return new Everything(true, (byte) -1, 'c', (short) 2, 3, 1L << 40, 0.5f, d, null); }

    public static void main(String[] args) {
        System.out.println(sample(1) + " " + sample(1).hashCode() + " " + new Empty() + new Empty().hashCode());
        System.out.println(sample(Double.NaN).equals(sample(Double.NaN)) + " " + sample(0.0).equals(sample(-0.0)) + " " + sample(1).equals(null));
        System.out.println(new TreeSet<>(List.of(new Range(9, 2), new Range(1))) + " " + new Range(1).high() + " " + Range.made);
        Set<Pair<String, Integer>> set = new HashSet<>(List.of(new Pair<>("a", 1), new Pair<>("a", 1)));
        System.out.println(set + " " + (set.iterator().next().second() + 1) + " " + new Names("x", "y").all().length);
    }
}
