import java.util.TreeMap;

/** An exchange's open orders: new ones come in, and the oldest are filled. */
public class OpenOrders {
    static final class Order {
        final long[] fills = new long[24];
        final byte[] note = new byte[120];
    }

    static Object message;

    public static void main(String[] args) throws InterruptedException {
        int open = Integer.parseInt(args[0]), ticks = Integer.parseInt(args[1]), messages = Integer.parseInt(args[2]);
        TreeMap<Long, Order> book = new TreeMap<>();
        long next = 0;
        for (int tick = 0; tick < ticks; tick++) {
            for (int i = 0; i < 300; i++) {
                book.put(next++, new Order());
                if (book.size() > open) book.pollFirstEntry();
            }
            for (int i = 0; i < messages; i++) message = new byte[3000];
            Thread.sleep(3);
        }
        System.out.println("open orders: " + book.size());
    }
}
