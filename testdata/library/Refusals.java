import java.nio.ByteBuffer;
import java.util.*;
import java.util.concurrent.*;

/** What the collections throw, in each JDK's words. */
public class Refusals {
    static Object attempt(int which) throws Exception {
        List<Integer> list = new ArrayList<>(Arrays.asList(1, 2, 3));
        Vector<Integer> vector = new Vector<>(list);
        Map<Integer, Integer> map = new HashMap<>();
        for (Integer i : list) map.put(i, i);
        switch (which) {
            case 0: return list.get(3);
            case 1: return list.get(-1);
            case 2: list.add(5, 0); break;
            case 3: return list.remove(7);
            case 4: return list.subList(2, 9);
            case 5: return list.subList(2, 1);
            case 6: return list.subList(0, 2).get(2);
            case 7: for (Integer i : list) list.add(i); break;
            case 8: for (Integer i : list) if (i == 2) list.remove(i); return list;
            case 9: list.iterator().remove(); break;
            case 10: return new ArrayList<Integer>(-1);
            case 11: return vector.get(3);
            case 12: return vector.elementAt(3);
            case 13: vector.insertElementAt(0, 4); break;
            case 14: return new Vector<Integer>().firstElement();
            case 15: return new Vector<Integer>().elements().nextElement();
            case 16: return new Stack<Integer>().pop();
            case 17: return new LinkedList<>(list).get(3);
            case 18: return new LinkedList<Integer>().removeFirst();
            case 19: return new ArrayDeque<Integer>().pop();
            case 20: return new ArrayDeque<Integer>().add(null);
            case 21: for (Integer i : map.keySet()) map.remove(i); break;
            case 22: return new HashMap<Integer, Integer>(-1);
            case 23: return new HashMap<Integer, Integer>(1, 0f);
            case 24: return new TreeMap<Integer, Integer>().firstKey();
            case 25: return new TreeMap<>(map).headMap(2).put(3, 3);
            case 26: return new TreeSet<Object>().add(new Refusals());
            case 27: return new Hashtable<Integer, Integer>().put(1, null);
            case 28: return new ConcurrentHashMap<Integer, Integer>().put(null, 1);
            case 29: return Arrays.asList(1).add(2);
            case 30: return Arrays.asList(1).get(1);
            case 31: return Collections.unmodifiableList(list).remove(0);
            case 32: return Collections.unmodifiableMap(map).put(1, 1);
            case 33: return Collections.emptyList().get(0);
            case 34: return Collections.max(new ArrayList<Integer>());
            case 35: Arrays.fill(new int[2], 1, 3, 0); break;
            case 36: return Arrays.copyOfRange(new int[2], 2, 1);
            case 37: return new ArrayBlockingQueue<Integer>(1).addAll(list);
            case 38: return new PriorityQueue<Integer>().remove();
            case 39: return new BitSet().get(-1);
            case 40: return new CopyOnWriteArrayList<>(list).get(3);
            case 41: return ByteBuffer.allocate(2).getInt();
            case 42: return ByteBuffer.allocateDirect(2).position(3);
            case 43: return ByteBuffer.allocateDirect(-1);
            case 44: return Class.forName("Missing");
            case 45: return Refusals.class.getMethod("missing", int.class, String.class);
            case 46: return Refusals.class.getDeclaredField("missing");
            case 47: return map.keySet().add(1);
            case 48: Iterator<Integer> it = list.iterator(); while (true) it.next();
            default: return "end";
        }
        return "nothing";
    }

    public static void main(String[] args) {
        for (int which = 0; which < 49; which++) {
            try {
                System.out.println(which + " " + attempt(which));
            } catch (Exception e) {
                System.out.println(which + " " + e);
            }
        }
    }
}
