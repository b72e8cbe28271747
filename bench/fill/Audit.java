import java.util.*;

/** Keeps a trail of events for each of a few accounts, until the heap is full. */
public class Audit {
    static class Entry {
        final Entry previous;
        final String action;
        final Double amount;

        Entry(Entry previous, String action, Double amount) {
            this.previous = previous;
            this.action = action;
            this.amount = amount;
        }
    }

    public static void main(String[] args) {
        Map<Integer, Entry> latest = new HashMap<>();
        for (int i = 0; ; i++) latest.put(i % 5000, new Entry(latest.get(i % 5000), i % 3 == 0 ? "deposit" : "withdrawal", i * 0.25));
    }
}
