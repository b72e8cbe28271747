import java.util.*;

/** Renders invoices, and archives one in twenty. Argument: invoices. */
public class Invoices {
    static byte[] page;

    public static void main(String[] args) throws InterruptedException {
        List<byte[]> archive = new ArrayList<>();
        for (int i = Integer.parseInt(args[0]); i > 0; i--) {
            page = new byte[3000 + i % 7 * 1000];
            if (i % 20 == 0) archive.add(page);
            if (i % 1000 == 0) Thread.sleep(3);
        }
        System.out.println("archived " + archive.size());
    }
}
