package java.util.concurrent;

import heaptest.Finalized;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

public class Executors {
    private static int pools;

    private Executors() {}

    public static ExecutorService newFixedThreadPool(int threads) { return newFixedThreadPool(threads, defaultThreadFactory()); }
    public static ExecutorService newCachedThreadPool() { return newCachedThreadPool(defaultThreadFactory()); }
    public static ExecutorService newSingleThreadExecutor() { return newSingleThreadExecutor(defaultThreadFactory()); }
    public static ExecutorService newSingleThreadExecutor(ThreadFactory factory) { return new FinalizableDelegatedExecutorService(newFixedThreadPool(1, factory)); }
    public static ScheduledExecutorService newScheduledThreadPool(int threads) { return new ScheduledThreadPoolExecutor(threads); }
    public static ScheduledExecutorService newScheduledThreadPool(int threads, ThreadFactory factory) { return new ScheduledThreadPoolExecutor(threads, factory); }
    public static ScheduledExecutorService newSingleThreadScheduledExecutor() { return newSingleThreadScheduledExecutor(defaultThreadFactory()); }
    public static ScheduledExecutorService newSingleThreadScheduledExecutor(ThreadFactory factory) { return unconfigurableScheduledExecutorService(newScheduledThreadPool(1, factory)); }

    public static ExecutorService newFixedThreadPool(int threads, ThreadFactory factory) {
        return new ThreadPoolExecutor(threads, threads, 0, TimeUnit.SECONDS, new LinkedBlockingQueue<Runnable>(), factory);
    }

    public static ExecutorService newCachedThreadPool(ThreadFactory factory) {
        return new ThreadPoolExecutor(0, Integer.MAX_VALUE, 60, TimeUnit.SECONDS, new SynchronousQueue<Runnable>(), factory);
    }

    public static ExecutorService newThreadPerTaskExecutor(ThreadFactory factory) { return new ThreadPerTaskExecutor(factory); }
    public static ExecutorService newVirtualThreadPerTaskExecutor() { return newThreadPerTaskExecutor(Thread.ofVirtual().factory()); }
    public static ExecutorService newWorkStealingPool() { return newWorkStealingPool(Runtime.getRuntime().availableProcessors()); }
    public static ExecutorService newWorkStealingPool(int threads) { return new ForkJoinPool(threads, ForkJoinPool.defaultForkJoinWorkerThreadFactory, null, true); }

    public static synchronized ThreadFactory defaultThreadFactory() {
        return new DefaultThreadFactory("pool-" + ++pools + "-thread-");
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

        //#if Library.FutureShowsState
        public String toString() { return super.toString() + "[Wrapped task = " + task + "]"; }
        //#endif
    }

    private static final class DefaultThreadFactory implements ThreadFactory {
        private final ThreadGroup group = Thread.currentThread().getThreadGroup();
        private final AtomicInteger threadNumber = new AtomicInteger(1);
        private final String namePrefix;

        DefaultThreadFactory(String prefix) { namePrefix = prefix; }

        public Thread newThread(Runnable task) {
            Thread thread = new Thread(group, task, namePrefix + threadNumber.getAndIncrement());
            thread.setDaemon(false);
            thread.setPriority(Thread.NORM_PRIORITY);
            return thread;
        }
    }

    public static ExecutorService unconfigurableExecutorService(ExecutorService pool) { return new DelegatedExecutorService(pool); }

    public static ScheduledExecutorService unconfigurableScheduledExecutorService(ScheduledExecutorService pool) { return new DelegatedScheduledExecutorService(pool); }

    /** A single-thread executor shuts down when the program has let go of it. */
    private static final class FinalizableDelegatedExecutorService extends DelegatedExecutorService implements Finalized {
        //#if Library.ExecutorUsesCleaner
        //#rename FinalizableDelegatedExecutorService AutoShutdownDelegatedExecutorService
        private final sun.misc.Cleaner cleanable;

        FinalizableDelegatedExecutorService(ExecutorService pool) {
            super(pool);
            cleanable = sun.misc.Cleaner.create(this, pool::shutdown);
        }

        public void shutdown() { cleanable.clean(); }
        //#else
        FinalizableDelegatedExecutorService(ExecutorService pool) { super(pool); }

        protected void finalize() { shutdown(); }
        //#endif
    }

    private static final class DelegatedScheduledExecutorService extends DelegatedExecutorService implements ScheduledExecutorService {
        private final ScheduledExecutorService e;

        DelegatedScheduledExecutorService(ScheduledExecutorService pool) {
            super(pool);
            e = pool;
        }

        public ScheduledFuture<?> schedule(Runnable task, long delay, TimeUnit unit) { return e.schedule(task, delay, unit); }
        public <V> ScheduledFuture<V> schedule(Callable<V> task, long delay, TimeUnit unit) { return e.schedule(task, delay, unit); }
        public ScheduledFuture<?> scheduleAtFixedRate(Runnable task, long delay, long period, TimeUnit unit) { return e.scheduleAtFixedRate(task, delay, period, unit); }
        public ScheduledFuture<?> scheduleWithFixedDelay(Runnable task, long delay, long pause, TimeUnit unit) { return e.scheduleWithFixedDelay(task, delay, pause, unit); }
    }

    private static class DelegatedExecutorService extends AbstractExecutorService {
        private final ExecutorService e;

        DelegatedExecutorService(ExecutorService pool) { e = java.util.Objects.requireNonNull(pool); }

        public void execute(Runnable task) { e.execute(task); }
        public Future<?> submit(Runnable task) { return e.submit(task); }
        public <T> Future<T> submit(Callable<T> task) { return e.submit(task); }
        public <T> Future<T> submit(Runnable task, T result) { return e.submit(task, result); }
        public void shutdown() { e.shutdown(); }
        public List<Runnable> shutdownNow() { return e.shutdownNow(); }
        public boolean isShutdown() { return e.isShutdown(); }
        public boolean isTerminated() { return e.isTerminated(); }
        public boolean awaitTermination(long timeout, TimeUnit unit) throws InterruptedException { return e.awaitTermination(timeout, unit); }
    }

    public static Callable<Object> callable(java.security.PrivilegedAction<?> action) { return action::run; }
    public static Callable<Object> callable(java.security.PrivilegedExceptionAction<?> action) { return action::run; }

    /** With no security manager, privileges change nothing. */
    public static <T> Callable<T> privilegedCallable(Callable<T> task) { return task::call; }
}
