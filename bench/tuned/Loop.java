//JAVA_OPTIONS -Xms64m -Xmx64m -XX:+UseSerialGC

/** Arithmetic alone: the lengths of Collatz sequences. */
public class Loop {
    public static void main(String[] args) {
        long steps = 0;
        for (int start = 1; start < 300000; start++) {
            for (long n = start; n != 1; steps++) {
                n = (n & 1) == 0 ? n >> 1 : 3 * n + 1;
            }
        }
        System.out.println("checksum " + steps);
    }
}
