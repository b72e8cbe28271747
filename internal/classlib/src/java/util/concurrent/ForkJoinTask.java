package java.util.concurrent;

import java.util.Collection;

/** A task that runs once: on a worker, or on whichever thread joins it before a worker has taken it. */
public abstract class ForkJoinTask<V> implements Future<V>, java.io.Serializable {
    final FutureTask<V> work = new FutureTask<>(this::evaluate);
    ForkJoinPool pool;

    ForkJoinTask() {}

    abstract V evaluate() throws Exception;

    public static <T> ForkJoinTask<T> adapt(Callable<? extends T> task) {
        return new ForkJoinTask<T>() {
            T evaluate() throws Exception { return task.call(); }
        };
    }

    public static void invokeAll(ForkJoinTask<?>... tasks) {
        for (int i = 1; i < tasks.length; i++) tasks[i].fork();
        for (ForkJoinTask<?> task : tasks) task.invoke();
    }

    public static <T extends ForkJoinTask<?>> Collection<T> invokeAll(Collection<T> tasks) {
        invokeAll(tasks.toArray(new ForkJoinTask<?>[0]));
        return tasks;
    }

    public final ForkJoinTask<V> fork() {
        ForkJoinPool.current().execute(this);
        return this;
    }

    public final V invoke() {
        if (pool != null) pool.withdraw(this);
        work.run();
        return outcome();
    }

    public final V join() { return pool != null && pool == ForkJoinPool.current() ? invoke() : outcome(); }

    /** Waits for the result, whatever interrupts there are. */
    final V outcome() {
        try {
            return work.get();
        } catch (InterruptedException e) {
            try {
                return outcome();
            } finally {
                Thread.currentThread().interrupt();
            }
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Error error) throw error;
            throw e.getCause() instanceof RuntimeException failure ? failure : new RuntimeException(e.getCause());
        }
    }

    public final V get() throws InterruptedException, ExecutionException { return work.get(); }
    public final V get(long timeout, TimeUnit unit) throws InterruptedException, ExecutionException, TimeoutException { return work.get(timeout, unit); }
    public boolean cancel(boolean interrupt) { return work.cancel(false); }
    public final boolean isCancelled() { return work.isCancelled(); }
    public final boolean isDone() { return work.isDone(); }

    public final boolean isCompletedNormally() { return isDone() && getException() == null; }
    public final boolean isCompletedAbnormally() { return getException() != null; }

    public final Throwable getException() {
        try {
            if (isDone()) outcome();
            return null;
        } catch (RuntimeException | Error failure) {
            return failure;
        }
    }

    public static ForkJoinTask<?> adapt(Runnable task) { return adapt(Executors.callable(task)); }
    public static <T> ForkJoinTask<T> adapt(Runnable task, T result) { return ForkJoinTask.<T>adapt(Executors.<T>callable(task, result)); }
    public static ForkJoinPool getPool() { return ForkJoinPool.ofThisThread(); }
    public static boolean inForkJoinPool() { return getPool() != null; }
}
