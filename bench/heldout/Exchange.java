//JAVA_OPTIONS -Xms64m -Xmx64m -XX:+UseSerialGC

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;

/** Matches random bids and offers in a price-time priority book. */
public class Exchange {
    static final class Ticket {
        final int trader;
        int quantity;

        Ticket(int trader, int quantity) {
            this.trader = trader;
            this.quantity = quantity;
        }
    }

    private final TreeMap<Integer, Deque<Ticket>> bids = new TreeMap<>(Comparator.reverseOrder());
    private final TreeMap<Integer, Deque<Ticket>> offers = new TreeMap<>();
    private long trades;
    private long turnover;
    private long checksum;

    void submit(boolean buying, int price, Ticket ticket) {
        TreeMap<Integer, Deque<Ticket>> opposite = buying ? offers : bids;
        while (ticket.quantity > 0 && !opposite.isEmpty()) {
            Map.Entry<Integer, Deque<Ticket>> best = opposite.firstEntry();
            if (buying ? best.getKey() > price : best.getKey() < price) {
                break;
            }
            Ticket resting = best.getValue().peek();
            int quantity = Math.min(ticket.quantity, resting.quantity);
            ticket.quantity -= quantity;
            resting.quantity -= quantity;
            trades++;
            turnover += (long) quantity * best.getKey();
            checksum = checksum * 31 + (ticket.trader ^ resting.trader);
            if (resting.quantity == 0) {
                best.getValue().remove();
                if (best.getValue().isEmpty()) {
                    opposite.remove(best.getKey());
                }
            }
        }
        if (ticket.quantity > 0) {
            (buying ? bids : offers).computeIfAbsent(price, p -> new ArrayDeque<>()).add(ticket);
        }
    }

    public static void main(String[] args) {
        Random random = new Random(30);
        Exchange exchange = new Exchange();
        for (int day = 0; day < 22; day++) {
            for (int i = 0; i < 40_000; i++) {
                Ticket ticket = new Ticket(random.nextInt(500), 1 + random.nextInt(100));
                exchange.submit(random.nextBoolean(), 1000 + day + random.nextInt(120), ticket);
            }
            exchange.bids.clear();
            exchange.offers.clear();
        }
        System.out.println("trades " + exchange.trades);
        System.out.println("turnover " + exchange.turnover);
        System.out.println("checksum " + exchange.checksum);
    }
}
