import java.util.*;

public class NullMessages {
    static NullMessages none;
    NullMessages next;
    int[] numbers;
    int count;

    enum Colour { RED }

    class Inner { void touch() { next.next.count = 1; } }

    static void show(Runnable action) {
        try {
            action.run();
        } catch (NullPointerException e) {
            System.out.println(e.getMessage());
        }
    }

    static void parameter(long wide, String text) { text.length(); }
    static void assigned(long wide, String text) { text = null; text.length(); }
    static NullMessages make(StringBuilder a, Object[] b, Map.Entry<String, String> c) { return null; }

    public static void main(String[] args) {
        show(() -> parameter(1, null));
        show(() -> assigned(1, null));
        show(() -> { StringBuilder b = null; b.append(""); });
        show(() -> make(null, null, null).count++);
        show(() -> { NullMessages n = new NullMessages(); n.next = n; n.next.next.next.next.next.next.numbers[0]++; });
        show(() -> { List<String> list = null; list.toString(); });
        show(() -> { ArrayList<String> list = null; for (String s : list) {} });
        show(() -> { int[] a = null; a.clone(); });
        show(() -> { long wide = 0; int[] a = null; for (int n : a) {} });
        show(() -> { Colour c = null; switch (c) { case RED: } });
        show(() -> { String s = null; switch (s) { case "": } });
        show(() -> { byte[][] b = new byte[3][]; int i = 0; b[i + 1][0] = 1; });
        show(() -> { Object[][] b = new Object[3][]; int i = 0; b[i++][0] = b[2]; });
        show(() -> (args.length == 0 ? none : new NullMessages()).count = 1);
        show(() -> new NullMessages().next.count = 1);
        show(() -> new NullMessages().new Inner().touch());
        show(() -> { int n = new HashMap<String, Integer>().get(""); });
        show(() -> { Long total = null; total += 1; });
        show(() -> { synchronized (none) {} });
        show(() -> { RuntimeException e = null; throw e; });
        String captured = null;
        show(() -> captured.trim());
        show(new Runnable() { public void run() { captured.trim(); } });
        show(() -> { Runnable bound = captured::trim; });
        show(() -> none.new Inner());
    }
}
