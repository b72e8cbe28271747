import java.io.IOException;
import java.util.List;

class Declarations {
    interface Shape { double area(); }

    static class Base {
        Base(int size) { }
        public void open() { }
        final void fixed() { }
        static void shared() { }
        int count() { return 0; }
        void quiet() { }
    }

    static class Square implements Shape { } // ERROR does not override abstract method area() in Shape

    static class Weak implements Shape {
        double area() { return 0; } // ERROR Declare it public.
    }

    static class NoSuper extends Base { } // ERROR must start with super(...)

    static class Overrides extends Base {
        Overrides() { } // ERROR must start with super(...)
        void fixed() { } // ERROR overridden method is final
        void shared() { } // ERROR overridden method is static
        long count() { return 0; } // ERROR return type long is not compatible with int
        void quiet() throws IOException { } // ERROR overridden method does not throw IOException
        @Override // ERROR Did you mean toString?
        public String tostring() { return ""; }
        @Override // ERROR Object has equals(Object)
        public boolean equals(Overrides other) { return true; }
    }

    static class Extends extends Shape { } // ERROR no interface expected here

    static class Implements implements Base { } // ERROR interface expected here

    static class Text extends String { } // ERROR cannot inherit from final String

    static class Failure<T> extends Exception { } // ERROR generic class may not extend

    void twice(int a) { }

    void twice(int b) { } // ERROR method twice(int) is already defined

    void erased(List<String> a) { }

    void erased(List<Integer> a) { } // ERROR name clash

    void bodiless(); // ERROR missing method body

    private public int both; // ERROR illegal combination of modifiers

    transient void odd() { } // ERROR modifier transient not allowed here

    interface Bodies {
        void plain() { } // ERROR interface abstract methods cannot have body
    }

    interface Left { default void run() { } }

    interface Right { default void run() { } }

    static class Diamond implements Left, Right { } // ERROR types Left and Right are incompatible

    static class Resolved implements Left, Right {
        public void run() { Left.super.run(); }
    }

    @FunctionalInterface // ERROR exactly one abstract method
    interface Two { void a(); void b(); }

    sealed interface Closed permits Listed, Open { }

    record Listed() implements Closed { }

    static class Open implements Closed { } // ERROR sealed, non-sealed or final

    record Unlisted() implements Closed { } // ERROR not allowed to extend sealed class

    record Point(int x) {
        int x() { return x; } // ERROR invalid accessor method
        Point(String text) { } // ERROR constructor is not canonical
    }

    enum Level {
        LOW(1), HIGH; // ERROR cannot be applied
        static int made;
        Level(int rank) { made++; } // ERROR illegal reference to static field from initializer
    }

    static class Loop {
        Loop() { this(); } // ERROR recursive constructor invocation
    }

    Runnable anonymous = new Runnable() { }; // ERROR does not override abstract method run()
}
