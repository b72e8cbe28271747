public class Patterns {
    sealed interface Shape permits Circle, Square, Other {}
    record Circle(double radius) implements Shape {}
    record Square(int side) implements Shape {}
    static non-sealed class Other implements Shape {}

    static final boolean INITIALISED = (Object) "field" instanceof String s && s.length() == 5;

    static String describe(Object o) {
        if (!(o instanceof Shape shape)) return "no shape";
        long padding = 1;
        if (shape instanceof Circle c && c.radius() > padding) return "large " + c;
        if (!(shape instanceof Square s) || s.side() == 0) return "other";
        else return "square of " + s.side();
    }

    public static void main(String[] args) {
        for (Object o : new Object[] {null, 1, new Circle(2), new Circle(0), new Square(3), new Other()}) System.out.println(describe(o));
        Object[] items = {1, 2.0, "found", "a", 3};
        int i = 0;
        while (!(items[i] instanceof String text)) i++;
        String other = "!";
        Runnable later = () -> System.out.println(text + other + INITIALISED);
        later.run();
        for (; items[i] instanceof final String each; i++) System.out.println(each);
        System.out.println(items[i] instanceof Integer n ? n + 1 : 0);
    }
}
