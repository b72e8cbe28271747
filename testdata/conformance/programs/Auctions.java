import java.util.*;

/** Collects bids for each lot, and keeps the winning one when the lot closes. */
public class Auctions {
    static class Bid {
        final int amount;
        final byte[] signature = new byte[900];

        Bid(int amount) { this.amount = amount; }
    }

    public static void main(String[] args) {
        Random random = new Random(17);
        Map<Integer, List<Bid>> open = new TreeMap<>();
        List<Bid> won = new ArrayList<>();
        for (int round = 0; round < 300; round++) {
            for (int i = 0; i < 350; i++) open.computeIfAbsent(round + random.nextInt(20), lot -> new ArrayList<>()).add(new Bid(random.nextInt(10000)));
            List<Bid> bids = open.remove(round);
            if (bids != null) won.add(Collections.max(bids, Comparator.comparingInt(bid -> bid.amount)));
        }
        System.out.println("sold " + won.size() + " lots, " + open.size() + " still open");
    }
}
