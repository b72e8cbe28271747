import java.util.*;

/** Serves shoppers in the order in which they finish, and keeps a few receipts. */
public class Checkouts {
    static class Shopper implements Comparable<Shopper> {
        final long done;
        final int[] basket;

        Shopper(long now, Random random) {
            done = now + random.nextInt(6000);
            basket = new int[50 + random.nextInt(250)];
        }

        public int compareTo(Shopper other) { return Long.compare(done, other.done); }
    }

    public static void main(String[] args) {
        Random random = new Random(9);
        PriorityQueue<Shopper> shop = new PriorityQueue<>();
        List<int[]> receipts = new LinkedList<>();
        int served = 0;
        for (long now = 0; now < 180000; now++) {
            shop.add(new Shopper(now, random));
            while (!shop.isEmpty() && shop.peek().done <= now) {
                Shopper shopper = shop.poll();
                if (++served % 20 == 0) receipts.add(shopper.basket);
            }
        }
        System.out.println("served " + served + ", receipts " + receipts.size());
    }
}
