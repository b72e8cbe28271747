/** The line of a failure in a statement that spans several. */
public class LineNumbers {
    static int zero;
    static int[] none;
    static Integer missing;

    static class Base { Base() { throw new Error(); } }

    static class Derived extends Base {
        Derived()
        {
        }
    }

    static int one() { return 1; }

    static void show(int frame, Runnable action) {
        try {
            action.run();
        } catch (Throwable e) {
            System.out.println(e.getClass().getSimpleName() + " " + e.getStackTrace()[frame].getLineNumber());
        }
    }

    public static void main(String[] args) {
        show(1, () -> new Derived());
        show(1, () -> { new Base()
            .toString(); });
        show(0, () -> { throw new IllegalStateException("a" +
            one()); });
        show(0, () -> { int n = 1
            / zero; });
        show(0, () -> { int n = one() + none
            [0]; });
        show(0, () -> { int n =
            missing; });
        show(0, () -> { zero
            /=
            one() - 1; });
        show(0, () -> { for (int n :
            none) {} });
        show(0, () -> { int n = zero > 0 ? 1 :
            none.length; });
        show(0, () -> { Object o =
            (String)
            (Object) one(); });
    }
}
