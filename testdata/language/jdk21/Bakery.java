import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;

public class Bakery {
    record Loaf(int number) {}

    public static void main(String[] args) throws Exception {
        BlockingQueue<Loaf> shelf = new ArrayBlockingQueue<>(3);
        Loaf closing = new Loaf(-1);
        LongAdder sold = new LongAdder();
        ConcurrentMap<Integer, Boolean> seen = new ConcurrentSkipListMap<>();
        ExecutorService pool = Executors.newFixedThreadPool(3, Thread.ofPlatform().name("customer-", 1).factory());
        List<Future<Integer>> customers = new ArrayList<>();
        for (int i = 0; i < 3; i++) {
            customers.add(pool.submit(() -> {
                int mine = 0;
                for (Loaf loaf; (loaf = shelf.take()) != closing; mine++) {
                    sold.increment();
                    seen.put(loaf.number(), Thread.currentThread().getName().startsWith("customer-"));
                }
                return mine;
            }));
        }
        for (int i = 1; i <= 12; i++) shelf.put(new Loaf(i));
        for (int i = 0; i < 3; i++) shelf.put(closing);
        int total = 0;
        for (Future<Integer> customer : customers) total += customer.get();
        pool.shutdown();
        System.out.println(pool.awaitTermination(5, TimeUnit.SECONDS) + " " + total + " " + sold + " " + seen);
        System.out.println(shelf.poll(10, TimeUnit.MILLISECONDS) + " " + shelf.remainingCapacity());
    }
}
