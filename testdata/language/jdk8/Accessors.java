import java.util.Arrays;

/** Stack traces show the methods through which javac 8 reaches private members. */
public class Accessors {
    private static final int CONSTANT = 1;
    private int field;

    private static int trace(String title) {
        System.out.println(title + " " + Arrays.toString(new Throwable().getStackTrace()));
        return 0;
    }

    private long instance(long a, String b) { return trace(b) + a; }

    private static class Hidden {
        int size = trace("implicit constructor");
        private void first(int n) { trace("first"); }
        private int second() { return trace("second"); }
        private void inLambda() { trace("in a lambda"); }
        private void inLaterLambda() { trace("in a later lambda"); }
    }

    class Inner {
        private Inner(double d) { field += CONSTANT + instance(1, "from a constructor"); }
    }

    public static void main(String[] args) {
        Hidden hidden = new Hidden();
        Runnable early = () -> hidden.inLambda();
        hidden.first(hidden.second());
        new Accessors().new Inner(1);
        Runnable late = () -> {
            Runnable nested = () -> hidden.inLaterLambda();
            nested.run();
        };
        early.run();
        late.run();
    }
}
