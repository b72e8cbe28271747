package java.util.concurrent;

import java.util.List;

public class Executors {
    private static int pools;

    private Executors() {}

    public static ExecutorService newFixedThreadPool(int threads) { return newFixedThreadPool(threads, defaultThreadFactory()); }
    public static ExecutorService newCachedThreadPool() { return newCachedThreadPool(defaultThreadFactory()); }
    public static ExecutorService newSingleThreadExecutor() { return newSingleThreadExecutor(defaultThreadFactory()); }
    public static ExecutorService newSingleThreadExecutor(ThreadFactory factory) { return new SelfClosing(newFixedThreadPool(1, factory)); }
    public static ScheduledExecutorService newScheduledThreadPool(int threads) { return new ScheduledThreadPoolExecutor(threads); }
    public static ScheduledExecutorService newScheduledThreadPool(int threads, ThreadFactory factory) { return new ScheduledThreadPoolExecutor(threads, factory); }
    public static ScheduledExecutorService newSingleThreadScheduledExecutor() { return newScheduledThreadPool(1); }
    public static ScheduledExecutorService newSingleThreadScheduledExecutor(ThreadFactory factory) { return newScheduledThreadPool(1, factory); }

    public static ExecutorService newFixedThreadPool(int threads, ThreadFactory factory) {
        return new ThreadPoolExecutor(threads, threads, 0, TimeUnit.SECONDS, new LinkedBlockingQueue<Runnable>(), factory);
    }

    public static ExecutorService newCachedThreadPool(ThreadFactory factory) {
        return new ThreadPoolExecutor(0, Integer.MAX_VALUE, 60, TimeUnit.SECONDS, new SynchronousQueue<Runnable>(), factory);
    }

    public static ExecutorService newWorkStealingPool() { return newWorkStealingPool(Runtime.getRuntime().availableProcessors()); }
    public static ExecutorService newWorkStealingPool(int threads) { return new ForkJoinPool(threads); }

    public static synchronized ThreadFactory defaultThreadFactory() {
        return new NumberedThreads("pool-" + ++pools + "-thread-", false);
    }

    public static Callable<Object> callable(Runnable task) { return Executors.<Object>callable(task, null); }
    public static <T> Callable<T> callable(Runnable task, T result) { return new RunnableAdapter<T>(task, result); }

    private static final class RunnableAdapter<T> implements Callable<T> {
        private final Runnable task;
        private final T result;

        RunnableAdapter(Runnable task, T result) {
            if (task == null) throw new NullPointerException();
            this.task = task;
            this.result = result;
        }

        public T call() {
            task.run();
            return result;
        }
    }

    static final class NumberedThreads implements ThreadFactory {
        private final String prefix;
        private final boolean daemon;
        private int made;

        NumberedThreads(String prefix, boolean daemon) {
            this.prefix = prefix;
            this.daemon = daemon;
        }

        public synchronized Thread newThread(Runnable task) {
            Thread thread = new Thread(task, prefix + ++made);
            thread.setDaemon(daemon);
            thread.setPriority(Thread.NORM_PRIORITY);
            return thread;
        }
    }

    public static ExecutorService unconfigurableExecutorService(ExecutorService pool) { return new Facade(pool); }

    /** A single-thread executor shuts down when the program has let go of it. */
    private static final class SelfClosing extends Facade {
        SelfClosing(ExecutorService pool) {
            super(pool);
            sun.misc.Cleaner.create(this, pool::shutdown);
        }
    }

    private static class Facade extends AbstractExecutorService {
        private final ExecutorService pool;

        Facade(ExecutorService pool) { this.pool = java.util.Objects.requireNonNull(pool); }

        public void execute(Runnable task) { pool.execute(task); }
        public void shutdown() { pool.shutdown(); }
        public List<Runnable> shutdownNow() { return pool.shutdownNow(); }
        public boolean isShutdown() { return pool.isShutdown(); }
        public boolean isTerminated() { return pool.isTerminated(); }
        public boolean awaitTermination(long timeout, TimeUnit unit) throws InterruptedException { return pool.awaitTermination(timeout, unit); }
    }
}
