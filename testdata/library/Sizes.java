import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;

/** The bytes that each kind of collection keeps, with 0, 1, 13 and 100 elements that it does not own. */
public class Sizes {
    static final int COPIES = 500;
    static final Integer[] ELEMENTS = new Integer[100];

    static Object make(int kind) {
        switch (kind) {
            case 0: return new ArrayList<Integer>();
            case 1: return new Vector<Integer>();
            case 2: return new LinkedList<Integer>();
            case 3: return new ArrayDeque<Integer>();
            case 4: return new PriorityQueue<Integer>();
            case 5: return new HashSet<Integer>();
            case 6: return new LinkedHashSet<Integer>();
            case 7: return new TreeSet<Integer>();
            case 8: return new HashMap<Integer, Integer>();
            case 9: return new LinkedHashMap<Integer, Integer>();
            case 10: return new TreeMap<Integer, Integer>();
            case 11: return new Hashtable<Integer, Integer>();
            case 12: return new WeakHashMap<Integer, Integer>();
            case 13: return new IdentityHashMap<Integer, Integer>();
            case 14: return new ConcurrentHashMap<Integer, Integer>();
            case 15: return new BitSet();
            case 16: return new AtomicLong();
            case 17: return new CopyOnWriteArrayList<Integer>();
            case 18: return new LinkedBlockingQueue<Integer>();
            case 19: return new ArrayBlockingQueue<Integer>(100);
            case 20: return new ConcurrentLinkedQueue<Integer>();
            case 21: return new java.util.concurrent.locks.ReentrantLock();
            case 22: return java.nio.ByteBuffer.allocateDirect(1);
            case 23: return java.nio.ByteBuffer.allocate(1);
            default: return null;
        }
    }

    @SuppressWarnings("unchecked")
    static Object filled(int kind, int size) {
        Object made = make(kind);
        for (int i = 0; i < size; i++) {
            if (made instanceof Map) ((Map<Integer, Integer>) made).put(ELEMENTS[i], ELEMENTS[i]);
            else if (made instanceof Collection) ((Collection<Integer>) made).add(ELEMENTS[i]);
            else if (made instanceof BitSet) ((BitSet) made).set(i * 10);
        }
        return made;
    }

    static long used() {
        System.gc();
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }

    public static void main(String[] args) throws InterruptedException {
        for (int i = 0; i < ELEMENTS.length; i++) ELEMENTS[i] = i;
        Object[] kept = new Object[COPIES];
        for (int kind = 0; make(kind) != null; kind++) {
            StringBuilder line = new StringBuilder(200).append(filled(kind, 100).getClass().getSimpleName());
            for (int size : new int[] {0, 1, 13, 100}) {
                Arrays.fill(kept, null);
                used();
                Thread.sleep(20); // for the cleaners of direct buffers
                long before = used();
                for (int i = 0; i < COPIES; i++) kept[i] = filled(kind, size);
                line.append(' ').append(Math.round((used() - before) / (8.0 * COPIES)) * 8);
            }
            System.out.println(line);
        }
    }
}
