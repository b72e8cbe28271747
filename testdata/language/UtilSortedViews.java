import java.util.*;
import java.util.concurrent.*;

public class UtilSortedViews {
    static void attempt(Runnable action) {
        try {
            action.run();
            System.out.println("done");
        } catch (RuntimeException e) {
            System.out.println(e);
        }
    }

    static void show(NavigableMap<Integer, String> map) {
        System.out.println(map + " " + map.headMap(3) + " " + map.descendingKeySet() + " " + map.floorEntry(9) + " " + map.tailMap(2, false).values());
        attempt(() -> map.put(7, "g"));
        attempt(() -> map.keySet().remove(1));
        attempt(() -> map.subMap(2, 3).clear());
        attempt(() -> map.entrySet().iterator().next().setValue("x"));
        System.out.println(map + " " + map.navigableKeySet().higher(3));
    }

    static TreeMap<Integer, String> sample() { return new TreeMap<>(Map.of(1, "a", 2, "b", 3, "c", 4, "d")); }

    public static void main(String[] args) {
        show(sample());
        show(new ConcurrentSkipListMap<>(sample()));
        show(Collections.synchronizedNavigableMap(sample()));
        show(Collections.unmodifiableNavigableMap(sample()));

        NavigableSet<String> set = new ConcurrentSkipListSet<>(List.of("b", "a", "c"));
        for (String each : set) set.remove(each.equals("a") ? "c" : "z");
        System.out.println(set + " " + set.add("a") + " " + Collections.synchronizedSortedSet(set).headSet("b") + " " + set.pollFirst());
        attempt(() -> Collections.unmodifiableSortedSet(set).add("q"));
        attempt(() -> ((List) Collections.checkedList(new ArrayList<>(), String.class)).add(1));
        attempt(() -> ((Map) Collections.checkedMap(new HashMap<>(), String.class, Long.class)).put("a", 1));

        SplittableRandom random = new SplittableRandom(5);
        System.out.println(random.nextInt(100) + " " + random.nextLong() + " " + random.nextDouble() + " " + UUID.nameUUIDFromBytes(new byte[] {1}));
        System.out.println(Double.toHexString(-10.5) + " " + Math.ulp(1f) + " " + Math.nextDown(0f) + " " + Long.parseUnsignedLong("18446744073709551615"));
        System.out.println("  a\n    b\n  ".stripIndent() + java.time.Duration.parse("-P1DT0.5S") + " \u0022.length() + \u0022" + Void.TYPE);
        System.out.println("a\\tb\\101$\\\\".translateEscapes() + new java.math.BigDecimal("1.05").pow(-7, java.math.MathContext.DECIMAL32));
        attempt(() -> "\\q".translateEscapes());
    }
}
