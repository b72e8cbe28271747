import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.locks.*;
import java.util.function.Function;

/** Crowded buckets, functions that change their map, and the corners of the collections' contracts. */
public class CollectionEdges {
    record Key(int id) implements Comparable<Key> {
        public int hashCode() { return id % 3 * 64; }
        public int compareTo(Key other) { return id - other.id; }
        public String toString() { return "" + id; }
    }

    static void attempt(String what, Runnable work) {
        try {
            work.run();
            System.out.println(what + ": done");
        } catch (RuntimeException e) {
            System.out.println(what + ": " + e.getClass().getSimpleName() + (e.getCause() == null ? "" : " with a cause"));
        }
    }

    static void concurrentMaps() throws InterruptedException {
        Map<Key, Integer> crowded = new ConcurrentHashMap<>();
        for (int i = 0; i < 110; i++) crowded.put(new Key(i * 7 % 110), i);
        for (int i = 0; i < 110; i++) if (i % 3 == 0 && i > 9 || i % 5 == 0) crowded.remove(new Key(i));
        System.out.println(crowded.keySet() + " " + crowded.get(new Key(49)));

        Map<Integer, Integer> growing = new ConcurrentHashMap<>(Map.of(1, 1, 5, 5, 9, 9));
        List<Integer> seen = new ArrayList<>();
        for (int key : growing.keySet()) {
            if (seen.add(key) && key == 1) for (int i = 16; i < 50; i++) growing.put(i, i);
        }
        System.out.println(seen);

        Map<Integer, Integer> map = new ConcurrentHashMap<>();
        Thread writer = new Thread(() -> map.put(2, 2));
        map.computeIfAbsent(1, key -> {
            writer.start();
            while (!map.containsKey(2)) Thread.yield();
            return 1;
        });
        writer.join();
        System.out.println(map);
    }

    public static void main(String[] args) throws Exception {
        concurrentMaps();
        for (Map<Integer, Integer> map : List.<Map<Integer, Integer>>of(new HashMap<>(), new TreeMap<>(), new Hashtable<>())) {
            attempt(map.getClass().getSimpleName(), () -> map.computeIfAbsent(1, key -> map.put(2, 2)));
        }
        attempt("past the end", () -> new AbstractList<String>() {
            public int size() { return 0; }
            public String get(int index) { throw new IndexOutOfBoundsException(); }
        }.iterator().next());
        attempt("andThen null", () -> Function.identity().andThen(null));
        attempt("negative stream", () -> new Random().ints(-1));
        attempt("names", () -> new Properties().stringPropertyNames().clear());

        List<Integer> copied = new CopyOnWriteArrayList<>(List.of(1, 2, 3));
        Collections.fill(copied, 7);
        System.out.println(copied + " " + Collections.lastIndexOfSubList(new LinkedList<>(Collections.nCopies(50, 7)), copied));
        System.out.println(new TreeMap<>(Map.of(1, 1)).entrySet().spliterator().hasCharacteristics(Spliterator.SORTED) + " " + "ab".chars().spliterator().characteristics());
        SplittableRandom random = new SplittableRandom(5);
        System.out.println(random.split().nextLong() + " " + random.nextInt(10) + " " + random.nextDouble());

        Phaser root = new Phaser(), left = new Phaser(root, 2), right = new Phaser(root, 1);
        System.out.println(left.arrive() + " " + left.arrive() + " " + root.getUnarrivedParties() + " " + right.arriveAndDeregister() + " " + left.getPhase() + " " + left.getUnarrivedParties());
        Lock reader = new StampedLock().asReadLock();
        attempt("unlock", reader::unlock);
    }
}
