import java.util.*;
import java.util.concurrent.*;

/** Applies the same random operations to each kind of collection, and prints a digest of every result and order. */
public class Orders {
    static int digest;

    static void note(Object value) {
        digest = 31 * digest + String.valueOf(value).hashCode();
    }

    static void report(String what) {
        System.out.println(what + " " + digest);
        digest = 0;
    }

    /** Many keys share a hash, so buckets grow long. */
    static final class Clash implements Comparable<Clash> {
        final int id;

        Clash(int id) { this.id = id; }

        public int hashCode() { return id % 7 * 64; }
        public boolean equals(Object other) { return other instanceof Clash && ((Clash) other).id == id; }
        public int compareTo(Clash other) { return id - other.id; }
        public String toString() { return "c" + id; }
    }

    static void exercise(String name, Map<Object, Integer> map, Object[] keys) {
        Random random = new Random(1);
        for (int step = 0; step < 2400; step++) {
            Object key = keys[random.nextInt(keys.length)];
            int choice = random.nextInt(10);
            if (choice < (step % 1200 < 700 ? 6 : 1)) note(map.put(key, step));
            else if (choice < 8) note(map.remove(key));
            else note(map.get(key));
            if (step % 40 == 0) note(map);
            if (step % 500 == 499) {
                for (Iterator<Integer> it = map.values().iterator(); it.hasNext(); ) if (it.next() % 5 == 0) it.remove();
            }
        }
        report(name);
    }

    static void maps() {
        Object[] words = new Object[300], clashes = new Object[300];
        for (int i = 0; i < words.length; i++) {
            words[i] = "key" + i * 37;
            clashes[i] = new Clash(i);
        }
        for (Object[] keys : new Object[][] {words, clashes}) {
            exercise("HashMap", new HashMap<Object, Integer>(), keys);
            exercise("small HashMap", new HashMap<Object, Integer>(1, 0.6f), keys);
            exercise("LinkedHashMap", new LinkedHashMap<Object, Integer>(), keys);
            exercise("access order", new LinkedHashMap<Object, Integer>(4, 0.75f, true), keys);
            exercise("Hashtable", new Hashtable<Object, Integer>(), keys);
            exercise("WeakHashMap", new WeakHashMap<Object, Integer>(), keys);
            exercise("TreeMap", new TreeMap<Object, Integer>(), keys);
        }
        exercise("ConcurrentHashMap", new ConcurrentHashMap<Object, Integer>(), words);
        for (int size : new int[] {0, 3, 6, 12, 13, 50, 200}) {
            HashMap<Object, Integer> source = new HashMap<>(), filled = new HashMap<>(), added = new HashMap<>();
            Properties properties = new Properties();
            for (int i = 0; i < size; i++) {
                source.put(words[i], i);
                properties.put(words[i], "v");
            }
            filled.putAll(source);
            added.put("first", 0);
            added.putAll(source);
            System.out.print(size + ":");
            for (Object copy : new Object[] {new HashMap<>(source), source.clone(), filled, added, new HashSet<>(source.keySet()),
                    new Hashtable<>(source), new Hashtable<>(source).clone(), new ConcurrentHashMap<>(source), properties}) {
                System.out.print(" " + copy.toString().hashCode());
            }
            System.out.println();
        }
    }

    static void ranges() {
        Random random = new Random(2);
        for (int round = 0; round < 150; round++) {
            NavigableMap<Integer, Integer> all = new TreeMap<>(), view = all;
            for (int i = 0; i < 25; i++) all.put(random.nextInt(40), i);
            try {
                for (int depth = 0; depth < 3; depth++) {
                    int key = random.nextInt(40), choice = random.nextInt(4);
                    boolean inclusive = random.nextBoolean();
                    view = choice == 0 ? view.descendingMap() : choice == 1 ? view.headMap(key, inclusive)
                        : choice == 2 ? view.tailMap(key, inclusive) : view.subMap(key, inclusive, random.nextInt(40), true);
                    key = random.nextInt(40);
                    note(view + " " + view.size() + view.floorEntry(key) + view.higherKey(key) + view.ceilingKey(key) + view.lowerKey(key));
                    note(view.descendingKeySet() + " " + view.pollLastEntry() + view.firstEntry() + view.remove(key));
                }
            } catch (IllegalArgumentException e) {
                note("refused");
            }
            note(all);
        }
        report("ranges");
    }

    static void exercise(List<Integer> list) {
        Random random = new Random(3);
        for (int step = 0; step < 900; step++) {
            int at = random.nextInt(list.size() + 1), choice = random.nextInt(12);
            if (choice < 4 || at == list.size()) list.add(at, step % 50);
            else if (choice == 4) note(list.remove(at));
            else if (choice == 5) note(list.remove((Integer) at));
            else if (choice == 6) note(list.set(at, at) + " " + list.indexOf(at) + list.lastIndexOf(at));
            else if (choice == 7) list.addAll(at, Arrays.asList(1, 2, 3));
            else if (choice == 8) list.subList(at, Math.min(at + 3, list.size())).clear();
            else if (choice == 9) Collections.rotate(list, at);
            else if (choice == 10) list.removeAll(Collections.singleton(at));
            else note(list.listIterator(at + 1).previous() + " " + list.hashCode());
        }
        note(list);
        report(list.getClass().getSimpleName());
    }

    static void exercise(Queue<Integer> queue) {
        Random random = new Random(4);
        for (int step = 0; step < 1500; step++) {
            int value = random.nextInt(200), choice = random.nextInt(10);
            if (choice < 5) note(queue.offer(value));
            else if (choice < 7) note(queue.poll() + " " + queue.peek());
            else if (choice == 7) note(queue.remove(value));
            else if (queue instanceof Deque) note(choice == 8 ? ((Deque<Integer>) queue).pollLast() : (Object) ((Deque<Integer>) queue).offerFirst(value));
            if (step % 300 == 299) {
                for (Iterator<Integer> it = queue.iterator(); it.hasNext(); ) if (it.next() % 4 == 0) it.remove();
                note(queue);
            }
        }
        report(queue.getClass().getSimpleName());
    }

    static void bits() {
        Random random = new Random(5);
        BitSet bits = new BitSet(), other = new BitSet();
        for (int step = 0; step < 600; step++) {
            int from = random.nextInt(step + 1), to = from + random.nextInt(130);
            switch (random.nextInt(8)) {
                case 0: bits.set(from, to); break;
                case 1: bits.clear(from, to); break;
                case 2: bits.flip(from, to); break;
                case 3: other.flip(from); break;
                case 4: bits.xor(other); break;
                case 5: other.andNot(bits); break;
                case 6: note(bits.get(from, to)); break;
                default: bits.set(to);
            }
            note(bits.length() + " " + bits.size() + bits.cardinality() + bits.nextSetBit(from) + bits.nextClearBit(from) + bits.previousSetBit(to) + bits.hashCode());
        }
        report("BitSet");
    }

    static void sorting() {
        Random random = new Random(6);
        for (int size : new int[] {0, 1, 5, 31, 32, 33, 500}) {
            List<Integer> list = new ArrayList<>();
            for (int i = 0; i < size; i++) list.add(i);
            Collections.shuffle(list, random);
            Collections.sort(list, new Comparator<Integer>() {
                public int compare(Integer a, Integer b) { return a % 10 - b % 10; }
            });
            note(list);
            if (size < 32) Collections.sort(list, new Comparator<Integer>() {
                public int compare(Integer a, Integer b) {
                    note(a + " with " + b);
                    return b - a;
                }
            });
            Collections.sort(list);
            note(Collections.binarySearch(list, 17) + " " + Collections.binarySearch(list, -1));
        }
        report("sorting");
    }

    public static void main(String[] args) {
        maps();
        ranges();
        exercise(new ArrayList<Integer>());
        exercise(new Vector<Integer>());
        exercise((List<Integer>) new LinkedList<Integer>());
        exercise(new CopyOnWriteArrayList<Integer>());
        exercise((Queue<Integer>) new LinkedList<Integer>());
        exercise(new ArrayDeque<Integer>());
        exercise(new PriorityQueue<Integer>());
        exercise(new ArrayBlockingQueue<Integer>(37));
        exercise(new LinkedBlockingDeque<Integer>(37));
        exercise(new ConcurrentLinkedQueue<Integer>());
        exercise(new LinkedBlockingQueue<Integer>(37));
        bits();
        sorting();
    }
}
