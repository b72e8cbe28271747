package java.util.concurrent;

import heaptest.Deadline;
import heaptest.Reflection;
import java.io.Serializable;
import java.util.Collection;
import java.util.Collections;
import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;

/** A task that runs once: on a worker, or on whichever thread joins it before a worker has taken it. */
public abstract class ForkJoinTask<V> implements Future<V>, Serializable {
    private static final int SUCCEEDED = 1, FAILED = 2, CANCELLED = 3, FATE = 3, AWAITED = 4;

    /** The fate, whether a thread waits for it, and in the high half the tag. */
    private int status;

    //#if Library.TaskHoldsFailure
    private Throwable aux;

    private Throwable failure() { return aux; }
    private void setFailure(Throwable failure) { aux = failure; }
    //#else
    private static final class Failures {
        static final Map<Object, Throwable> TABLE = Collections.synchronizedMap(new WeakHashMap<Object, Throwable>());
    }

    private Throwable failure() { return Failures.TABLE.get(this); }
    private void setFailure(Throwable failure) { Failures.TABLE.put(this, failure); }
    //#endif

    public ForkJoinTask() {}

    public abstract V getRawResult();
    protected abstract void setRawResult(V value);
    protected abstract boolean exec();

    private void settle(int fate) {
        if ((status & FATE) != 0) return;
        status |= fate;
        if ((status & AWAITED) != 0) synchronized (this) { notifyAll(); }
    }

    final void doExec() {
        try {
            if (!isDone() && exec()) settle(SUCCEEDED);
        } catch (Throwable failure) {
            fail(failure);
        }
    }

    void fail(Throwable failure) {
        if (!isDone()) setFailure(failure);
        settle(FAILED);
    }

    private boolean awaitDone(long deadline) throws InterruptedException {
        if (!isDone()) ForkJoinPool.help(this);
        if (isDone()) return true;
        synchronized (this) {
            for (status |= AWAITED; !isDone(); ) if (!Deadline.await(this, deadline)) return false;
        }
        return true;
    }

    public final void quietlyJoin() {
        try {
            awaitDone(Deadline.NEVER);
        } catch (InterruptedException e) {
            quietlyJoin();
            Thread.currentThread().interrupt();
        }
    }

    public final void quietlyInvoke() {
        doExec();
        quietlyJoin();
    }

    public final ForkJoinTask<V> fork() {
        (inForkJoinPool() ? getPool() : ForkJoinPool.commonPool()).push(this);
        return this;
    }

    public final V invoke() {
        doExec();
        return join();
    }

    public final V join() {
        if (!isDone()) quietlyJoin();
        if (isCompletedAbnormally()) throw Reflection.<RuntimeException>smuggle(getException());
        return getRawResult();
    }

    private V report() throws ExecutionException {
        if ((status & FATE) == FAILED) throw new ExecutionException(failure());
        return join();
    }

    public final V get() throws InterruptedException, ExecutionException {
        awaitDone(Deadline.NEVER);
        return report();
    }

    public final V get(long timeout, TimeUnit unit) throws InterruptedException, ExecutionException, TimeoutException {
        if (!awaitDone(Deadline.after(timeout, unit))) throw new TimeoutException();
        return report();
    }

    public boolean cancel(boolean interrupt) {
        settle(CANCELLED);
        return isCancelled();
    }

    public void complete(V value) {
        setRawResult(value);
        settle(SUCCEEDED);
    }

    public void reinitialize() {
        if ((status & FATE) == FAILED) setFailure(null);
        status = 0;
    }

    public void completeExceptionally(Throwable failure) { fail(failure instanceof RuntimeException || failure instanceof Error ? failure : new RuntimeException(failure)); }
    public final void quietlyComplete() { settle(SUCCEEDED); }
    public final boolean isDone() { return (status & FATE) != 0; }
    public final boolean isCancelled() { return (status & FATE) == CANCELLED; }
    public final boolean isCompletedNormally() { return (status & FATE) == SUCCEEDED; }
    public final boolean isCompletedAbnormally() { return (status & FATE) > SUCCEEDED; }
    public final Throwable getException() { return isCancelled() ? new CancellationException() : isCompletedAbnormally() ? failure() : null; }
    public boolean tryUnfork() { return ForkJoinPool.ownQueue().remove(this); }
    public static ForkJoinPool getPool() { return Thread.currentThread() instanceof ForkJoinWorkerThread worker ? worker.getPool() : null; }
    public static boolean inForkJoinPool() { return Thread.currentThread() instanceof ForkJoinWorkerThread; }
    public static int getSurplusQueuedTaskCount() { return ForkJoinPool.surplus(); }
    public static int getQueuedTaskCount() { return ForkJoinPool.ownQueue().size(); }

    public static void invokeAll(ForkJoinTask<?> first, ForkJoinTask<?> second) {
        second.fork();
        first.invoke();
        second.join();
    }

    public static void invokeAll(ForkJoinTask<?>... tasks) {
        for (int i = tasks.length - 1; i > 0; i--) tasks[i].fork();
        if (tasks.length > 0) tasks[0].invoke();
        for (ForkJoinTask<?> task : tasks) task.join();
    }

    public static <T extends ForkJoinTask<?>> Collection<T> invokeAll(Collection<T> tasks) {
        invokeAll(tasks.toArray(new ForkJoinTask<?>[0]));
        return tasks;
    }

    public static <T> ForkJoinTask<T> adapt(Callable<? extends T> task) { return new AdaptedCallable<T>(task); }
    public static ForkJoinTask<?> adapt(Runnable task) { return new AdaptedRunnable<Object>(task, null); }
    public static <T> ForkJoinTask<T> adapt(Runnable task, T result) { return new AdaptedRunnable<T>(task, result); }

    abstract static class Adapted<T> extends ForkJoinTask<T> implements RunnableFuture<T> {
        T result;

        public final T getRawResult() { return result; }
        protected final void setRawResult(T value) { result = value; }
        public final void run() { invoke(); }
    }

    static class AdaptedRunnable<T> extends Adapted<T> {
        private final Runnable runnable;

        AdaptedRunnable(Runnable task, T result) {
            runnable = Objects.requireNonNull(task);
            this.result = result;
        }

        protected final boolean exec() {
            runnable.run();
            return true;
        }
    }

    /** A task that is submitted as to any executor. */
    static <T> Adapted<T> submitted(Callable<T> task) {
        //#if Library.PoolTasksInterruptible
        if (!inForkJoinPool()) return new AdaptedInterruptibleCallable<T>(task);
        //#endif
        return new AdaptedCallable<T>(task);
    }

    static <T> Adapted<T> submitted(Runnable task, T result) {
        //#if Library.PoolTasksInterruptible
        if (!inForkJoinPool()) return new AdaptedInterruptibleCallable<T>(Executors.callable(task, result));
        //#endif
        return new AdaptedRunnable<T>(task, result);
    }

    private static final class AdaptedInterruptibleCallable<T> extends AdaptedCallable<T> {
        private Thread runner;

        AdaptedInterruptibleCallable(Callable<? extends T> task) { super(task); }

        protected boolean exec() {
            runner = Thread.currentThread();
            try {
                result = callable.call();
                return true;
            } catch (Exception e) {
                throw Reflection.<RuntimeException>smuggle(e);
            } finally {
                runner = null;
            }
        }

        public boolean cancel(boolean interrupt) {
            boolean cancelled = super.cancel(interrupt);
            Thread running = runner;
            if (cancelled && interrupt && running != null) running.interrupt();
            return cancelled;
        }
    }

    /** Nobody can ask how it ended, so its exception ends the worker. */
    static final class RunnableExecuteAction extends AdaptedRunnable<Void> {
        RunnableExecuteAction(Runnable task) { super(task, null); }

        void fail(Throwable failure) { throw Reflection.<RuntimeException>smuggle(failure); }
    }

    static class AdaptedCallable<T> extends Adapted<T> {
        final Callable<? extends T> callable;

        AdaptedCallable(Callable<? extends T> task) { callable = Objects.requireNonNull(task); }

        protected boolean exec() {
            try {
                result = callable.call();
                return true;
            } catch (Exception e) {
                throw e instanceof RuntimeException unchecked ? unchecked : new RuntimeException(e);
            }
        }
    }

    public static <T> ForkJoinTask<T> adaptInterruptible(Callable<? extends T> task) { return new AdaptedInterruptibleCallable<T>(task); }
    public static <T> ForkJoinTask<T> adaptInterruptible(Runnable task, T result) { return adaptInterruptible(Executors.callable(task, result)); }
    public static ForkJoinTask<?> adaptInterruptible(Runnable task) { return adaptInterruptible(task, null); }
    public final boolean quietlyJoin(long timeout, TimeUnit unit) throws InterruptedException { return awaitDone(Deadline.after(timeout, unit)); }
    public final short getForkJoinTaskTag() { return (short) (status >> 16); }

    public final short setForkJoinTaskTag(short tag) {
        int old = status;
        status = old & 0xffff | tag << 16;
        return (short) (old >> 16);
    }

    public final boolean compareAndSetForkJoinTaskTag(short expected, short tag) {
        if (status >> 16 != expected) return false;
        status = status & 0xffff | tag << 16;
        return true;
    }
}
