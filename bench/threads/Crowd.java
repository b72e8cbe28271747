import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Has so many tasks wait at once in a cached pool, each on a thread of its own. */
public class Crowd {
    public static void main(String[] args) throws InterruptedException {
        int tasks = Integer.parseInt(args[0]);
        ExecutorService pool = Executors.newCachedThreadPool();
        CountDownLatch go = new CountDownLatch(1);
        CountDownLatch done = new CountDownLatch(tasks);
        ThreadLocal<byte[]> scratch = new ThreadLocal<>();
        for (int i = 0; i < tasks; i++) {
            pool.submit(() -> {
                scratch.set(new byte[100]);
                go.await();
                done.countDown();
                return 1;
            });
        }
        go.countDown();
        done.await();
        pool.shutdown();
        System.out.println("done");
    }
}
