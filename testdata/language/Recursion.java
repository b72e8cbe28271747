public class Recursion {
    static int depth;

    static void dive() { depth++; dive(); }
    static long fibonacci(int n) { return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2); }
    static int ackermann(int m, int n) { return m == 0 ? n + 1 : ackermann(m - 1, n == 0 ? 1 : ackermann(m, n - 1)); }

    public static void main(String[] args) {
        System.out.println(fibonacci(20) + " " + ackermann(2, 3));
        try {
            dive();
        } catch (StackOverflowError e) {
            System.out.println(e + " after more than 1000 calls: " + (depth > 1000));
        }
    }
}
