import java.util.Random;

/** Replaces random entries of a table. Arguments: entries, largest entry in bytes, rounds, replacements for each round, pause in ms. */
public class Replace {
    public static void main(String[] args) throws InterruptedException {
        byte[][] table = new byte[Integer.parseInt(args[0])][];
        int largest = Integer.parseInt(args[1]);
        int each = Integer.parseInt(args[3]);
        Random random = new Random(7);
        for (int round = Integer.parseInt(args[2]); round > 0; round--) {
            for (int i = 0; i < each; i++) {
                table[random.nextInt(table.length)] = new byte[random.nextInt(largest)];
            }
            Thread.sleep(Integer.parseInt(args[4]));
        }
        long bytes = 0;
        for (byte[] entry : table) {
            bytes += entry == null ? 0 : entry.length;
        }
        System.out.println("table holds " + bytes);
    }
}
