import java.util.function.*;

public class LocalClasses {
    static abstract class Early {
        Early() { System.out.println("early " + value()); }
        abstract long value();
    }

    static class Wrapper {
        Wrapper(Supplier<String> a, Object b) { System.out.println(a.get() + " " + b); }
    }

    String label = "label";

    class InArguments extends Wrapper {
        InArguments(int n) {
            super(() -> label + n, new Object() { public String toString() { return label + -n; } });
        }
    }

    void run(long wide, String text) {
        class Counter {
            int depth;
            Counter(int depth) { this.depth = depth; }
            Counter() { this(2); }
            public String toString() { return depth == 0 ? text + label : new Counter(depth - 1) + "."; }
        }
        class Child extends Counter {
            class Member { long get() { return wide; } }
        }
        Supplier<Object> made = Child::new;
        IntFunction<Object> inLambda = n -> new Counter(n) {
            Object deeper() { return new Object() { public String toString() { return text + n + wide; } }; }
        }.deeper();
        System.out.println(made.get() + " " + new Child().new Member().get() + " " + inLambda.apply(3) + " " + Counter.class.getName());
        new Early() { long value() { return wide; } };
        new InArguments(4);
    }

    public static void main(String[] args) {
        new LocalClasses().run(1L << 40, "text");
        record Point(int x) {}
        enum Local { ONLY }
        interface Shape { int sides(); }
        Shape triangle = () -> 3;
        System.out.println(new Point(triangle.sides()) + " " + Local.ONLY);
    }
}
