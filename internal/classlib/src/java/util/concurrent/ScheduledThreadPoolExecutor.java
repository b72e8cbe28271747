package java.util.concurrent;

import heaptest.Deadline;

public class ScheduledThreadPoolExecutor extends ThreadPoolExecutor implements ScheduledExecutorService {
    private long submitted;
    private boolean removeOnCancel, dropDelayedAtShutdown;

    public ScheduledThreadPoolExecutor(int core) { this(core, Executors.defaultThreadFactory()); }

    public ScheduledThreadPoolExecutor(int core, ThreadFactory factory) {
        super(core, Integer.MAX_VALUE, 10, TimeUnit.MILLISECONDS, (BlockingQueue<Runnable>) (Object) new DelayQueue<Delayed>(), factory);
    }

    private final class ScheduledFutureTask<V> extends FutureTask<V> implements ScheduledFuture<V> {
        private final long serial = submitted++;
        private long due;
        /** Positive for a fixed rate, negative for a fixed delay, and 0 for a single run. */
        private long period;

        ScheduledFutureTask(Callable<V> work) { super(work); }

        public long getDelay(TimeUnit unit) { return unit.convert(due - System.nanoTime(), TimeUnit.NANOSECONDS); }

        public int compareTo(Delayed other) {
            ScheduledFutureTask<?> task = (ScheduledFutureTask<?>) other;
            return due != task.due ? Long.compare(due, task.due) : Long.compare(serial, task.serial);
        }

        protected void done() {
            if (removeOnCancel && isCancelled()) remove(this);
        }

        public void run() {
            if (period == 0) {
                super.run();
            } else if (runAndReset()) {
                due = period > 0 ? due + period : Deadline.after(-period);
                if (!enqueueDelayed(this)) cancel(false);
            }
        }
    }

    private <V> ScheduledFuture<V> plan(Callable<V> work, long delay, long period, TimeUnit unit) {
        ScheduledFutureTask<V> task = new ScheduledFutureTask<V>(work);
        task.due = Deadline.after(delay, unit);
        task.period = unit.toNanos(period);
        if (!enqueueDelayed(task)) getRejectedExecutionHandler().rejectedExecution(task, this);
        return task;
    }

    private static long positive(long period) {
        if (period <= 0) throw new IllegalArgumentException();
        return period;
    }

    public <V> ScheduledFuture<V> schedule(Callable<V> task, long delay, TimeUnit unit) { return this.<V>plan(task, delay, 0, unit); }
    public ScheduledFuture<?> schedule(Runnable task, long delay, TimeUnit unit) { return this.<Object>plan(Executors.callable(task), delay, 0, unit); }
    public ScheduledFuture<?> scheduleAtFixedRate(Runnable task, long delay, long period, TimeUnit unit) { return this.<Object>plan(Executors.callable(task), delay, positive(period), unit); }
    public ScheduledFuture<?> scheduleWithFixedDelay(Runnable task, long delay, long pause, TimeUnit unit) { return this.<Object>plan(Executors.callable(task), delay, -positive(pause), unit); }
    public void execute(Runnable task) { schedule(task, 0, TimeUnit.NANOSECONDS); }
    public <T> Future<T> submit(Callable<T> task) { return this.<T>plan(task, 0, 0, TimeUnit.NANOSECONDS); }
    public <T> Future<T> submit(Runnable task, T result) { return this.<T>submit(Executors.<T>callable(task, result)); }
    public void setRemoveOnCancelPolicy(boolean remove) { removeOnCancel = remove; }

    /** Repeating tasks end here; single ones still get their turn. */
    public void shutdown() {
        for (Runnable queued : getQueue()) {
            ScheduledFutureTask<?> task = (ScheduledFutureTask<?>) queued;
            if (task.period != 0 || dropDelayedAtShutdown && task.getDelay(TimeUnit.NANOSECONDS) > 0) task.cancel(false);
        }
        purge();
        super.shutdown();
    }

    public ScheduledThreadPoolExecutor(int threads, ThreadFactory factory, RejectedExecutionHandler handler) {
        this(threads, factory);
        setRejectedExecutionHandler(handler);
    }

    public ScheduledThreadPoolExecutor(int threads, RejectedExecutionHandler handler) { this(threads, Executors.defaultThreadFactory(), handler); }

    public boolean getRemoveOnCancelPolicy() { return removeOnCancel; }
    public boolean getExecuteExistingDelayedTasksAfterShutdownPolicy() { return !dropDelayedAtShutdown; }
    public boolean getContinueExistingPeriodicTasksAfterShutdownPolicy() { return false; }

    public void setExecuteExistingDelayedTasksAfterShutdownPolicy(boolean execute) {
        dropDelayedAtShutdown = !execute;
        if (!execute && isShutdown()) shutdown();
    }

    public void setContinueExistingPeriodicTasksAfterShutdownPolicy(boolean goOn) {
        if (goOn) throw heaptest.VM.notSimulated("periodic tasks that go on after a shutdown");
    }
}
