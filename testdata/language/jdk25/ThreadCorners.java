import java.time.Duration;
import java.util.concurrent.*;

/** What newer JDKs changed about loaders, joins, cancelled tasks and array types. */
public class ThreadCorners {
    public static void main(String[] args) throws Exception {
        ClassLoader own = new ClassLoader() {};
        Thread.currentThread().setContextClassLoader(own);
        for (boolean inherits : new boolean[] {true, false}) {
            ClassLoader context = new Thread(null, () -> {}, "child", 0, inherits).getContextClassLoader();
            System.out.println("inherits " + inherits + ": own " + (context == own) + ", system " + (context == ClassLoader.getSystemClassLoader()));
        }

        for (Callable<Object> wrong : java.util.List.<Callable<Object>>of(() -> new Thread().join(null), void.class::arrayType)) {
            try {
                wrong.call();
            } catch (RuntimeException e) {
                System.out.println(e.getClass().getName());
            }
        }

        try (ForkJoinPool pool = new ForkJoinPool(1)) {
            CountDownLatch started = new CountDownLatch(1);
            BlockingQueue<String> outcome = new LinkedBlockingQueue<>();
            Future<Boolean> task = pool.submit(() -> {
                started.countDown();
                try {
                    Thread.sleep(Duration.ofSeconds(20));
                    return outcome.add("slept on");
                } catch (InterruptedException e) {
                    return outcome.add("interrupted");
                }
            });
            started.await();
            System.out.println("cancelled " + task.cancel(true) + ", " + outcome.take());
        }
    }
}
