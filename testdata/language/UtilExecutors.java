import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.concurrent.locks.*;

public class UtilExecutors {
    static void show(Object... values) { System.out.println(Arrays.toString(values)); }

    static void attempt(Callable<?> work) {
        try {
            show(work.call());
        } catch (Exception e) {
            show(e.getClass().getSimpleName(), e.getCause());
        }
    }

    static void pools() throws Exception {
        ExecutorService fixed = Executors.newFixedThreadPool(2);
        for (int i = 0; i < 2; i++) show(fixed.submit(() -> Thread.currentThread().getName()).get());
        attempt(() -> fixed.submit(() -> 1 / "".length()).get());
        Future<?> slow = fixed.submit(() -> new CountDownLatch(1).await(1, TimeUnit.HOURS));
        attempt(() -> slow.get(20, TimeUnit.MILLISECONDS));
        show(slow.cancel(true), slow.isDone());
        attempt(slow::get);
        for (Future<Integer> each : fixed.invokeAll(List.<Callable<Integer>>of(() -> 1, () -> 2))) show(each.get());
        show(fixed.invokeAny(List.<Callable<Integer>>of(() -> 1 / "".length(), () -> 7)));
        fixed.shutdown();
        show(fixed.awaitTermination(5, TimeUnit.SECONDS), fixed.isTerminated());
        attempt(() -> fixed.submit(() -> 0));

        Semaphore gate = new Semaphore(0);
        ThreadPoolExecutor bounded = new ThreadPoolExecutor(1, 2, 50, TimeUnit.MILLISECONDS, new ArrayBlockingQueue<>(1));
        for (int i = 0; i < 4; i++) attempt(() -> bounded.submit(() -> gate.acquireUninterruptibly()).isDone() + " " + bounded.getPoolSize());
        gate.release(3);
        Thread.sleep(500);
        show(bounded.getPoolSize(), bounded.getCompletedTaskCount(), bounded.getLargestPoolSize(), bounded.shutdownNow());

        ExecutorService cached = Executors.newCachedThreadPool();
        for (int i = 0; i < 2; i++) {
            show(cached.submit(() -> Thread.currentThread().getName()).get());
            Thread.sleep(100);
        }
        cached.shutdown();
    }

    static void timing() throws Exception {
        ScheduledExecutorService clock = Executors.newScheduledThreadPool(1);
        CountDownLatch ticks = new CountDownLatch(3);
        Future<?> repeating = clock.scheduleAtFixedRate(ticks::countDown, 0, 10, TimeUnit.MILLISECONDS);
        clock.schedule(() -> show("late"), 400, TimeUnit.MILLISECONDS);
        clock.schedule(() -> show("early"), 200, TimeUnit.MILLISECONDS);
        ticks.await();
        clock.shutdown();
        show(clock.awaitTermination(5, TimeUnit.SECONDS), repeating.isCancelled());

        Timer timer = new Timer();
        BlockingQueue<String> handOver = new SynchronousQueue<>();
        timer.schedule(new TimerTask() {
            public void run() {
                try {
                    handOver.put(Thread.currentThread().getName() + " " + cancel());
                } catch (InterruptedException e) {
                    show(e);
                }
            }
        }, 10);
        Thread.sleep(100);
        show(handOver.take(), handOver.poll(), handOver.offer("nobody"));
        timer.cancel();
    }

    static void stages() {
        CompletableFuture<Integer> source = new CompletableFuture<>();
        CompletableFuture<String> text = source.thenApply(n -> n + 1).thenCombine(CompletableFuture.supplyAsync(() -> "!"), (n, s) -> n + s);
        CompletableFuture<Integer> broken = source.thenCompose(n -> CompletableFuture.supplyAsync(() -> n / "".length()));
        show(text.getNow("not yet"), source.complete(1), text.join(), broken.exceptionally(e -> e.getClass().getName().length()).join());
        attempt(broken::get);
        attempt(() -> CompletableFuture.allOf(text, broken).join());
        attempt(() -> new CompletableFuture<>().orTimeout(10, TimeUnit.MILLISECONDS).get());
    }

    static void sharing() throws Exception {
        ReentrantReadWriteLock lock = new ReentrantReadWriteLock();
        Map<Integer, Integer> counts = new ConcurrentHashMap<>();
        BlockingQueue<Integer> queue = new LinkedBlockingQueue<>(2);
        LongAdder sum = new LongAdder();
        AtomicInteger rounds = new AtomicInteger();
        CyclicBarrier barrier = new CyclicBarrier(3, rounds::incrementAndGet);
        int[] guarded = {0};
        ExecutorService pool = Executors.newFixedThreadPool(3);
        for (int worker = 0; worker < 3; worker++) {
            pool.submit(() -> {
                for (int i = 0; i < 6; i++) {
                    sum.add(queue.take());
                    counts.merge(i % 2, 1, Integer::sum);
                    lock.writeLock().lock();
                    int seen = guarded[0];
                    Thread.sleep(1);
                    guarded[0] = seen + 1;
                    lock.writeLock().unlock();
                    barrier.await();
                }
                return null;
            });
        }
        for (int i = 0; i < 18; i++) queue.put(i);
        pool.shutdown();
        show(pool.awaitTermination(20, TimeUnit.SECONDS), sum, counts, rounds, guarded[0]);
        lock.readLock().lock();
        show(lock.writeLock().tryLock(10, TimeUnit.MILLISECONDS), lock.getReadLockCount());
        LockSupport.unpark(Thread.currentThread());
        LockSupport.park();
    }

    public static void main(String[] args) throws Exception {
        pools();
        timing();
        stages();
        sharing();
    }
}
