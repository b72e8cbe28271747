public class Assertions {
    static boolean check() { System.out.println("evaluated"); return false; }

    public static void main(String[] args) {
        assert check();
        assert check() : 42;
        System.out.println("assertions are off unless asked for");
        try {
            throw new AssertionError("by hand");
        } catch (AssertionError e) {
            System.out.println(e);
        }
    }
}
