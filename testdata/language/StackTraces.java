import java.util.function.*;

public class StackTraces {
    static int field = trace("static");
    Supplier<Integer> early = () -> trace("field lambda");

    static class Named implements Comparable<Named> {
        int value = trace("initialiser");
        public int compareTo(Named other) { return trace("bridge"); }
    }

    static int trace(String title) {
        System.out.println(title + " " + java.util.Arrays.toString(new Throwable().getStackTrace()));
        return 0;
    }

    StackTraces self() { trace("chain"); return this; }

    public static void main(String[] args) {
        Comparable<Named> named = new Named();
        named.compareTo(null);
        new StackTraces()
            .self()
            .self().early.get();
        Runnable outer = () -> {
            Function<String, Integer> reference = StackTraces::trace;
            IntSupplier inner = () ->
                reference.apply("nested");
            inner.getAsInt();
        };
        outer.run();
        new Object() {
            void run() { trace("anonymous"); }
        }.run();
        for (int i = 0;
             i < 1 + trace("test");
             i += 1 + trace("step")) {
        }
    }
}
