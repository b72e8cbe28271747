public class Overloads {
    static String f(long x) { return "long"; }
    static String f(Integer x) { return "Integer"; }
    static String f(Object x) { return "Object"; }
    static String f(double x) { return "double"; }
    static String f(int... xs) { return "int..." + xs.length; }
    static String g(String s) { return "String"; }
    static String g(Object o) { return "Object"; }
    static String count(String label, Object... rest) { return label + (rest == null ? "null" : rest.length); }

    @SafeVarargs
    static <T> String elements(T... items) { return items.getClass().getSimpleName(); }

    public static void main(String[] args) {
        System.out.println(f(1) + f('c') + f(1f) + f((Integer) 1) + f((Short) (short) 1) + f() + f(1, 2) + f(new int[3]));
        System.out.println(g(null) + g((Object) "") + g(1));
        System.out.println(count("a") + count("b", 1, "x") + count("c", (Object[]) null) + count("d", new int[2]) + count("e", (Object[]) new String[3]));
        System.out.println(elements("a") + elements(1, 2) + elements(1, 2.0) + elements());
    }
}
