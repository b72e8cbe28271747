import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
public class UtilFieldUpdaters {
    static class Item implements Delayed { final String k; final long at; Item(String k, long ms) { this.k = k; at = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(ms); }
        public long getDelay(TimeUnit u) { return u.convert(at - System.nanoTime(), TimeUnit.NANOSECONDS); }
        public int compareTo(Delayed o) { return Long.compare(at, ((Item) o).at); } }
    volatile int hits;
    static final AtomicIntegerFieldUpdater<UtilFieldUpdaters> HITS = AtomicIntegerFieldUpdater.newUpdater(UtilFieldUpdaters.class, "hits");
    public static void main(String[] args) throws Exception {
        DelayQueue<Item> q = new DelayQueue<>(); Item sooner = new Item("a", 50); q.put(new Item("b", 400)); q.put(sooner);
        UtilFieldUpdaters e = new UtilFieldUpdaters(); while (!q.isEmpty()) System.out.println(q.take().k + HITS.incrementAndGet(e));
        AtomicStampedReference<String> ref = new AtomicStampedReference<>("A", 0); System.out.println(ref.compareAndSet("A", "B", 1, 2));
        LongAccumulator max = new LongAccumulator(Long::max, 0); max.accumulate(7); System.out.println(max);
        Exchanger<String> x = new Exchanger<>(); new Thread(() -> { try { x.exchange("t"); } catch (InterruptedException ignored) {} }).start(); System.out.println(x.exchange("m"));
    }
}
