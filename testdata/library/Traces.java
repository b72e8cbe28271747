import java.nio.ByteBuffer;
import java.util.*;

/** The library's frames in the commonest stack traces. A JVM gives only its first few OutOfMemoryErrors a trace, hence -Dpart. */
public class Traces {
    static void fail(int which) {
        List<Object> list = new ArrayList<Object>(Arrays.asList("a", "b", "c"));
        Map<Object, Object> map = new HashMap<Object, Object>();
        map.put("a", 1);
        map.put("b", 2);
        StringBuilder text = new StringBuilder();
        switch (which) {
            case 0: while (true) list.add(map);
            case 1: while (true) text.append("0123456789");
            case 100: while (true) text.append('x');
            case 101: for (map = new HashMap<Object, Object>(16, 0.0001f); ; ) map.put(new Object(), list);
            case 200: for (list = new LinkedList<Object>(); ; ) list.add(map);
            case 201: for (list = new Vector<Object>(); ; ) list.add(map);
            case 300: fillWithNodes(); break;
            case 301: fillWithBoxes(); break;
            case 23: while (true) list.add(ByteBuffer.allocateDirect(1 << 20));
            case 400: ByteBuffer.allocate(1 << 30); break;
            case 401: for (Set<Object> set = new HashSet<Object>(16, 0.0001f); ; ) set.add(new Object());
            case 500: for (text.append(new char[1 << 16]); ; ) list.add(text.toString());
            case 501: for (StringBuffer buffer = new StringBuffer(); ; ) buffer.append("0123456789");
            case 4: list.get(3); break;
            case 5: list.set(3, 0); break;
            case 6: list.remove(3); break;
            case 7: Integer.parseInt("12a"); break;
            case 8: Long.parseLong("12a"); break;
            case 9: Double.parseDouble("1.2x"); break;
            case 10: for (Object each : list) list.add(each); break;
            case 11: for (Object each : map.keySet()) map.clear(); break;
            case 12: for (Object each : map.values()) map.clear(); break;
            case 13: for (Object each : map.entrySet()) map.clear(); break;
            case 14: "abc".charAt(3); break;
            case 15: "abc".substring(1, 4); break;
            case 16: new Scanner("x").nextInt(); break;
            case 17: new Scanner("").nextInt(); break;
            case 18: new Scanner("").nextLine(); break;
            case 19: Arrays.asList(1).add(2); break;
            case 20: new Stack<Object>().pop(); break;
            case 21: new ArrayList<Object>().iterator().next(); break;
            case 22: Integer.valueOf("12a"); break;
        }
    }

    static void fillWithNodes() {
        Integer[] keys = new Integer[400000];
        for (int i = 0; i < keys.length; i++) keys[i] = i;
        Map<Object, Object> map = new HashMap<Object, Object>(1 << 19, 10);
        for (Object key : keys) map.put(key, key);
    }

    static void fillWithBoxes() {
        Object[] boxes = new Object[1500000];
        for (int i = 0; ; i++) boxes[i] = i;
    }

    public static void main(String[] args) {
        for (int which = Integer.getInteger("part") * 100, end = which + 100; which < end; which++) {
            try {
                fail(which);
            } catch (Throwable failure) {
                System.out.println(which + " " + failure.getClass().getName());
                for (StackTraceElement frame : failure.getStackTrace()) {
                    if (!frame.getClassName().equals("Traces")) System.out.println("\t" + frame);
                }
            }
        }
    }
}
