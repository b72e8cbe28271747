import java.util.*;

public class StringPuzzlers {
    static void pick(Object o) { System.out.println("Object"); }
    static void pick(long n) { System.out.println("long"); }
    static void pick(Integer n) { System.out.println("Integer"); }
    static void pick(int... n) { System.out.println("varargs"); }

    public static void main(String[] args) {
        String a = "java", b = "ja" + "va", c = new String("java"), part = "ja";
        System.out.println((a == b) + " " + (a == c) + " " + (a == c.intern()) + " " + (a == part + "va") + " " + "Aa".hashCode() + " " + "BB".hashCode());
        Integer x = 127, y = 127, p = 128, q = 128;
        System.out.println((x == y) + " " + (p == q) + " " + Long.valueOf(1).equals(1));
        System.out.println(1 + 2 + "3" + 4 + 5 + ('a' + 1) + (char) ('a' + 1));
        System.out.println(0.1 + 0.2 + " " + 1.0f / 3 + " " + 1e23 + " " + (0.0 == -0.0) + " " + Math.abs(Integer.MIN_VALUE) + " " + (byte) 200 + " " + -7 % 3 + " " + Math.round(-2.5));
        System.out.println(true ? 1 : 2.0);
        pick(1);
        pick('c');
        pick();
        pick(1.0);
        List<Integer> numbers = new ArrayList<>(List.of(5, 1, 0));
        numbers.remove(1);
        numbers.remove(Integer.valueOf(5));
        System.out.println(numbers + " " + Arrays.asList(new int[] {1, 2}).size() + " " + Arrays.toString("a,,b,,".split(",")));
        Map<String, Boolean> flags = new HashMap<>();
        try {
            if (flags.get("debug")) System.out.println("on");
        } catch (NullPointerException e) {
            System.out.println(e.getMessage());
        }
    }
}
