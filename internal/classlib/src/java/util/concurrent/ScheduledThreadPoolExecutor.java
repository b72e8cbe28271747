package java.util.concurrent;

import heaptest.BinaryHeap;
import heaptest.Deadline;
import java.util.Arrays;

/** A cancelled task stays in the queue until its time has come, unless the pool is told otherwise. */
public class ScheduledThreadPoolExecutor extends ThreadPoolExecutor implements ScheduledExecutorService {
    private static long sequencer;

    private boolean removeOnCancel, continueExistingPeriodicTasksAfterShutdown, executeExistingDelayedTasksAfterShutdown = true;

    public ScheduledThreadPoolExecutor(int core) { this(core, Executors.defaultThreadFactory()); }
    public ScheduledThreadPoolExecutor(int core, ThreadFactory factory) { this(core, factory, ABORT); }
    public ScheduledThreadPoolExecutor(int core, RejectedExecutionHandler handler) { this(core, Executors.defaultThreadFactory(), handler); }

    public ScheduledThreadPoolExecutor(int core, ThreadFactory factory, RejectedExecutionHandler handler) {
        super(core, Integer.MAX_VALUE, 10, TimeUnit.MILLISECONDS, new DelayedWorkQueue(), factory, handler);
    }

    private static final class DelayedWorkQueue extends RipeningQueue<Runnable> {
        private RunnableScheduledFuture<?>[] queue = new RunnableScheduledFuture<?>[16];
        private int size;

        Runnable first() { return queue[0]; }
        Object[] contents() { return Arrays.copyOf(queue, size, Object[].class); }
        public int size() { return size; }
        public Runnable take() throws InterruptedException { return super.take(); } // for stack traces

        void push(Runnable task) {
            if (size == queue.length) queue = Arrays.copyOf(queue, size + (size >> 1));
            BinaryHeap.rise(queue, size, (RunnableScheduledFuture<?>) task, null);
            size++;
        }

        Runnable pop() {
            Runnable task = queue[0];
            BinaryHeap.remove(queue, size--, 0, null);
            return task;
        }

        boolean delete(Object task, boolean byIdentity) {
            int index = 0;
            if (task instanceof ScheduledThreadPoolExecutor.ScheduledFutureTask<?> own) index = own.heapIndex;
            else while (index < size && !same(task, queue[index], byIdentity)) index++;
            if (index < 0 || index >= size || !same(task, queue[index], byIdentity)) return false;
            BinaryHeap.remove(queue, size--, index, null);
            return true;
        }
    }

    private final class ScheduledFutureTask<V> extends FutureTask<V> implements RunnableScheduledFuture<V>, BinaryHeap.Placed {
        private final long sequenceNumber = sequencer++;
        /** Positive for a fixed rate, negative for a fixed delay, and 0 for a single run. */
        private final long period;
        private long time;
        private int heapIndex;
        /** What is queued in its place. */
        private RunnableScheduledFuture<V> outerTask = this;

        ScheduledFutureTask(Callable<V> work, long delay, long period, TimeUnit unit) {
            super(work);
            time = Deadline.after(delay, unit);
            this.period = unit.toNanos(period);
        }

        public void placeAt(int index) { heapIndex = index; }
        public boolean isPeriodic() { return period != 0; }
        public long getDelay(TimeUnit unit) { return unit.convert(time - System.nanoTime(), TimeUnit.NANOSECONDS); }

        public int compareTo(Delayed other) {
            if (!(other instanceof ScheduledThreadPoolExecutor.ScheduledFutureTask<?> task)) return Long.compare(getDelay(TimeUnit.NANOSECONDS), other.getDelay(TimeUnit.NANOSECONDS));
            return time != task.time ? Long.compare(time, task.time) : Long.compare(sequenceNumber, task.sequenceNumber);
        }

        public boolean cancel(boolean mayInterrupt) {
            boolean cancelled = super.cancel(mayInterrupt);
            if (cancelled && removeOnCancel && heapIndex >= 0) remove(this);
            return cancelled;
        }

        public void run() {
            if (period == 0) {
                super.run();
            } else if (mayRepeat() && runAndReset()) {
                time = period > 0 ? time + period : Deadline.after(-period);
                enqueueDelayed(outerTask, continueExistingPeriodicTasksAfterShutdown);
            }
            if (!mayRepeat()) cancel(false);
        }
    }

    private boolean mayRepeat() { return takesTasks(continueExistingPeriodicTasksAfterShutdown); }
    protected <V> RunnableScheduledFuture<V> decorateTask(Runnable work, RunnableScheduledFuture<V> task) { return task; }
    protected <V> RunnableScheduledFuture<V> decorateTask(Callable<V> work, RunnableScheduledFuture<V> task) { return task; }

    private <V> ScheduledFuture<V> plan(RunnableScheduledFuture<V> task) {
        if (!enqueueDelayed(task, false)) getRejectedExecutionHandler().rejectedExecution(task, this);
        return task;
    }

    private ScheduledFuture<?> plan(Runnable work, long delay, long period, TimeUnit unit) {
        ScheduledFutureTask<Object> task = new ScheduledFutureTask<Object>(Executors.callable(work), delay, period, unit);
        RunnableScheduledFuture<Object> outer = decorateTask(work, task);
        if (period != 0) task.outerTask = outer;
        return plan(outer);
    }

    private static long positive(long period) {
        if (period <= 0) throw new IllegalArgumentException();
        return period;
    }

    public <V> ScheduledFuture<V> schedule(Callable<V> work, long delay, TimeUnit unit) { return plan(decorateTask(work, new ScheduledFutureTask<V>(work, delay, 0, unit))); }
    public ScheduledFuture<?> schedule(Runnable work, long delay, TimeUnit unit) { return plan(work, delay, 0, unit); }
    public ScheduledFuture<?> scheduleAtFixedRate(Runnable work, long delay, long period, TimeUnit unit) { return plan(work, delay, positive(period), unit); }
    public ScheduledFuture<?> scheduleWithFixedDelay(Runnable work, long delay, long pause, TimeUnit unit) { return plan(work, delay, -positive(pause), unit); }
    public void execute(Runnable task) { schedule(task, 0, TimeUnit.NANOSECONDS); }
    public Future<?> submit(Runnable task) { return schedule(task, 0, TimeUnit.NANOSECONDS); }
    public <T> Future<T> submit(Callable<T> task) { return this.<T>schedule(task, 0, TimeUnit.NANOSECONDS); }
    public <T> Future<T> submit(Runnable task, T result) { return this.<T>schedule(Executors.<T>callable(task, result), 0, TimeUnit.NANOSECONDS); }
    public void setRemoveOnCancelPolicy(boolean remove) { removeOnCancel = remove; }
    public boolean getRemoveOnCancelPolicy() { return removeOnCancel; }
    public boolean getExecuteExistingDelayedTasksAfterShutdownPolicy() { return executeExistingDelayedTasksAfterShutdown; }
    public boolean getContinueExistingPeriodicTasksAfterShutdownPolicy() { return continueExistingPeriodicTasksAfterShutdown; }

    public void setExecuteExistingDelayedTasksAfterShutdownPolicy(boolean execute) {
        executeExistingDelayedTasksAfterShutdown = execute;
        if (!execute && isShutdown()) onShutdown();
    }

    public void setContinueExistingPeriodicTasksAfterShutdownPolicy(boolean goOn) {
        continueExistingPeriodicTasksAfterShutdown = goOn;
        if (!goOn && isShutdown()) onShutdown();
    }

    void onShutdown() {
        for (Object queued : getQueue().toArray()) {
            RunnableScheduledFuture<?> task = (RunnableScheduledFuture<?>) queued;
            boolean stays = task.isPeriodic() ? continueExistingPeriodicTasksAfterShutdown : executeExistingDelayedTasksAfterShutdown || task.getDelay(TimeUnit.NANOSECONDS) <= 0;
            if ((!stays || task.isCancelled()) && remove(task)) task.cancel(false);
        }
    }
}
