import java.util.*;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.*;

public class ConcurrentMapping {
    static final AtomicInteger running = new AtomicInteger(), most = new AtomicInteger();

    static String fetch(int id) {
        most.accumulateAndGet(running.incrementAndGet(), Math::max);
        try {
            Thread.sleep(id % 3 == 0 ? 120 : 60);
            return id + (Thread.currentThread().isVirtual() ? "v" : "p");
        } catch (InterruptedException e) {
            return "interrupted";
        } finally {
            running.decrementAndGet();
        }
    }

    static void attempt(Runnable action) {
        try {
            action.run();
        } catch (RuntimeException e) {
            System.out.println(e);
        }
    }

    public static void main(String[] args) {
        System.out.println(IntStream.range(0, 8).boxed().gather(Gatherers.mapConcurrent(3, ConcurrentMapping::fetch)).toList() + " " + most);
        System.out.println(Stream.iterate(1, i -> i + 1).gather(Gatherers.mapConcurrent(4, ConcurrentMapping::fetch)).limit(2).toList() + " " + running);
        System.out.println(Stream.of(1, 2).gather(Gatherers.mapConcurrent(1, i -> i == 1 ? null : i)).toList());
        attempt(() -> Stream.of(1, 0, 2).gather(Gatherers.mapConcurrent(2, i -> 6 / i)).forEach(System.out::println));
        attempt(() -> Stream.of(1).gather(Gatherers.mapConcurrent(2, i -> { throw new AssertionError("no"); })).toList());
        attempt(() -> Gatherers.mapConcurrent(0, i -> i));
        attempt(() -> Gatherers.mapConcurrent(1, null));
        Thread.currentThread().interrupt();
        System.out.println(Stream.of(1, 2, 3).gather(Gatherers.mapConcurrent(2, ConcurrentMapping::fetch)).toList() + " " + Thread.interrupted());
    }
}
