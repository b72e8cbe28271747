import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.concurrent.locks.*;

public class Locks {
    static int guarded;

    public static void main(String[] args) throws InterruptedException {
        Lock lock = new ReentrantLock();
        AtomicLong total = new AtomicLong();
        ConcurrentMap<Integer, Integer> counts = new ConcurrentHashMap<>();
        CountDownLatch done = new CountDownLatch(4);
        BlockingQueue<String> messages = new ArrayBlockingQueue<>(1);
        for (int t = 0; t < 4; t++) {
            new Thread(() -> {
                for (int i = 0; i < 30; i++) {
                    lock.lock();
                    try { guarded++; } finally { lock.unlock(); }
                    total.addAndGet(i);
                    counts.merge(i % 3, 1, Integer::sum);
                }
                messages.offer("first");
                done.countDown();
            }).start();
        }
        done.await();
        System.out.println(guarded + " " + total + " " + counts + " " + messages.take() + " " + messages.poll(1, TimeUnit.MILLISECONDS));
    }
}
