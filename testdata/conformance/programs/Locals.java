import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;

/** A pool's thread keeps its thread-local value until the thread ends. */
public class Locals {
    static final ThreadLocal<byte[]> BUFFER = new ThreadLocal<>();

    public static void main(String[] args) throws Exception {
        ExecutorService pool = Executors.newFixedThreadPool(3);
        for (int i = 0; i < 3; i++) {
            pool.submit(new Runnable() {
                @Override
                public void run() {
                    BUFFER.set(new byte[3 << 20]);
                }
            }).get();
        }
        System.gc();
        pool.shutdown();
        pool.awaitTermination(1, TimeUnit.MINUTES);
        Thread.sleep(200);
        System.out.println("pool ended");
        System.gc();
    }
}
