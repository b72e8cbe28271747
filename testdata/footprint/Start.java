/**
 * Prints the bytes in use as main starts, and those left by a full collection, or by a young one if there is an argument.
 * It is small, since loading and verifying a class allocates too.
 */
public class Start {
    static Object kept;

    static long used() {
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }

    public static void main(String[] args) {
        long first = used();
        if (args.length == 0) System.gc();
        for (long before = 0, now = first; args.length > 0 && now >= before; now = used()) {
            before = now;
            kept = new byte[1000];
        }
        long left = used();
        System.out.print(first);
        System.out.print('\t');
        System.out.println(left);
    }
}
