package java.util.concurrent;

import heaptest.Deadline;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/** A fixed pool of daemon threads over one queue. */
public class ForkJoinPool extends AbstractExecutorService {
    private static ForkJoinPool common;
    private static int created;

    private final ThreadPoolExecutor workers;
    private int started;

    private final class Worker extends Thread {
        Worker(Runnable loop, String name) {
            super(loop, name);
            setDaemon(true);
        }

        ForkJoinPool pool() { return ForkJoinPool.this; }
    }

    private ForkJoinPool(int parallelism, String name) {
        workers = new ThreadPoolExecutor(parallelism, parallelism, 0, TimeUnit.SECONDS, new LinkedBlockingQueue<>(),
                loop -> new Worker(loop, name + "-worker-" + ++started));
    }

    public ForkJoinPool(int parallelism) { this(parallelism, "ForkJoinPool-" + ++created); }
    public ForkJoinPool() { this(Runtime.getRuntime().availableProcessors()); }

    public static int getCommonPoolParallelism() { return Math.max(Runtime.getRuntime().availableProcessors() - 1, 1); }

    public static synchronized ForkJoinPool commonPool() {
        if (common == null) common = new ForkJoinPool(getCommonPoolParallelism(), "ForkJoinPool.commonPool");
        return common;
    }

    static ForkJoinPool current() { return ofThisThread() != null ? ofThisThread() : commonPool(); }

    /** Takes a task that is about to run elsewhere out of the queue, so that it can be collected. */
    void withdraw(ForkJoinTask<?> task) { workers.getQueue().remove(task.work); }

    public <T> ForkJoinTask<T> submit(ForkJoinTask<T> task) {
        task.pool = this;
        if (!isShutdown() || current() != this) workers.execute(task.work); // its own tasks may go on forking
        return task;
    }

    public <T> ForkJoinTask<T> submit(Callable<T> task) { return submit(ForkJoinTask.<T>adapt(task)); }
    public ForkJoinTask<?> submit(Runnable task) { return submit(Executors.callable(task, null)); }
    public <T> T invoke(ForkJoinTask<T> task) { return submit(task).join(); }
    public void execute(ForkJoinTask<?> task) { submit(task); }
    public void execute(Runnable task) { workers.execute(task); }
    public int getParallelism() { return workers.getCorePoolSize(); }
    public int getPoolSize() { return workers.getPoolSize(); }

    public void shutdown() {
        if (this != common) workers.shutdown();
    }

    public List<Runnable> shutdownNow() {
        if (this != common) workers.shutdownNow();
        return List.of();
    }

    public boolean isShutdown() { return workers.isShutdown(); }
    public boolean isTerminated() { return workers.isTerminated(); }

    public boolean awaitTermination(long timeout, TimeUnit unit) throws InterruptedException {
        if (this != common) return workers.awaitTermination(timeout, unit);
        awaitQuiescence(timeout, unit);
        Deadline.checkInterrupt();
        return false;
    }

    public <T> ForkJoinTask<T> submit(Runnable task, T result) { return submit(Executors.<T>callable(task, result)); }
    public int getActiveThreadCount() { return workers.getActiveCount(); }
    public boolean isQuiescent() { return workers.getCompletedTaskCount() == workers.getTaskCount(); }

    public boolean awaitQuiescence(long timeout, TimeUnit unit) {
        for (long deadline = Deadline.after(timeout, unit); !isQuiescent(); LockSupport.parkNanos(1_000_000)) {
            if (System.nanoTime() >= deadline) return false;
        }
        return true;
    }

    static ForkJoinPool ofThisThread() { return Thread.currentThread() instanceof Worker worker ? worker.pool() : null; }
}
