/** Copies a large table now and then, and keeps the last two copies. Arguments: backups, megabytes. */
public class Backups {
    static long[] change;

    public static void main(String[] args) throws InterruptedException {
        long[] table = new long[Integer.parseInt(args[1]) << 17];
        long[][] copies = new long[2][];
        for (int i = Integer.parseInt(args[0]); i > 0; i--) {
            for (int j = 0; j < 2000; j++) change = new long[100];
            copies[i % 2] = table.clone();
            Thread.sleep(5);
        }
        System.out.println("copies " + copies.length);
    }
}
