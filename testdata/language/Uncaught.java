public class Uncaught {
    static void inner() { throw new IllegalArgumentException("inner"); }

    static void outer() {
        try {
            inner();
        } catch (IllegalArgumentException e) {
            throw new IllegalStateException("outer", e);
        } finally {
            System.out.println("finally runs first");
        }
    }

    public static void main(String[] args) {
        outer();
    }
}
