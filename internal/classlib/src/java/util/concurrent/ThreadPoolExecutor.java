package java.util.concurrent;

import heaptest.Deadline;
import heaptest.Finalized;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.AbstractQueuedSynchronizer;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;

/**
 * A task gets a new thread while the pool is below its core size, else a place in the queue, else a new thread
 * up to the maximum, else it is rejected. The set of workers is also the monitor of all the pool's state.
 */
public class ThreadPoolExecutor extends AbstractExecutorService implements Finalized {
    private static final int OPEN = 0, DRAINING = 1, STOPPING = 2, ENDED = 3;
    /** Beside the phase: a worker has gone to the queue since the shutdown woke them all, and may wait there in vain. */
    private static final int LINGERING = 4;

    static final RejectedExecutionHandler ABORT = new AbortPolicy();

    private final HashSet<Worker> workers = new HashSet<Worker>();
    /** The phase. */
    private final AtomicInteger ctl = new AtomicInteger();
    private final ReentrantLock mainLock = new ReentrantLock();
    private final Condition termination = mainLock.newCondition();
    private final BlockingQueue<Runnable> workQueue;
    private ThreadFactory threadFactory;
    private RejectedExecutionHandler handler;
    private int corePoolSize, maximumPoolSize, largestPoolSize;
    private long keepAliveTime, completedTaskCount;
    private boolean allowCoreThreadTimeOut;
    //#if Library.PoolsHaveContainers
    private final jdk.internal.vm.SharedThreadContainer container = new jdk.internal.vm.SharedThreadContainer(this);
    //#endif

    public ThreadPoolExecutor(int core, int maximum, long keepAlive, TimeUnit unit, BlockingQueue<Runnable> workQueue) {
        this(core, maximum, keepAlive, unit, workQueue, ABORT);
    }

    public ThreadPoolExecutor(int core, int maximum, long keepAlive, TimeUnit unit, BlockingQueue<Runnable> workQueue, ThreadFactory threadFactory) {
        this(core, maximum, keepAlive, unit, workQueue, threadFactory, ABORT);
    }

    public ThreadPoolExecutor(int core, int maximum, long keepAlive, TimeUnit unit, BlockingQueue<Runnable> workQueue, RejectedExecutionHandler handler) {
        this(core, maximum, keepAlive, unit, workQueue, Executors.defaultThreadFactory(), handler);
    }

    public ThreadPoolExecutor(int core, int maximum, long keepAlive, TimeUnit unit, BlockingQueue<Runnable> workQueue, ThreadFactory threadFactory, RejectedExecutionHandler handler) {
        //#if Library.FuturesSayMore
        if (core < 0) throw new IllegalArgumentException("corePoolSize must be non-negative");
        if (maximum <= 0) throw new IllegalArgumentException("maximumPoolSize must be positive");
        if (maximum < core) throw new IllegalArgumentException("maximumPoolSize must be greater than or equal to corePoolSize");
        if (keepAlive < 0) throw new IllegalArgumentException("keepAliveTime must be non-negative");
        //#else
        if (core < 0 || maximum <= 0 || maximum < core || keepAlive < 0) throw new IllegalArgumentException();
        //#endif
        if (workQueue == null || threadFactory == null || handler == null) throw new NullPointerException();
        corePoolSize = core;
        maximumPoolSize = maximum;
        keepAliveTime = unit.toNanos(keepAlive);
        this.workQueue = workQueue;
        this.threadFactory = threadFactory;
        this.handler = handler;
    }

    //#if !Library.PoolsAreNotFinalized
    private Object acc; // only takes its room

    protected void finalize() { shutdown(); }
    //#endif

    private int phase() { return ctl.get() & ~LINGERING; }

    /** Its state is 1 while it has a task. */
    private final class Worker extends AbstractQueuedSynchronizer implements Runnable {
        Thread thread;
        Runnable firstTask;
        long completedTasks;

        boolean busy() { return getState() == 1; }
        void setBusy(boolean busy) { setState(busy ? 1 : 0); }
        public void run() { runWorker(this); }
    }

    public void execute(Runnable task) {
        if (task == null) throw new NullPointerException();
        if (!accept(task)) handler.rejectedExecution(task, this);
    }

    private boolean accept(Runnable task) {
        synchronized (workers) {
            if (phase() != OPEN) return false;
            if (workers.size() < corePoolSize && hire(task)) return true;
            if (!workQueue.offer(task)) return workers.size() < maximumPoolSize && hire(task);
            if (workers.isEmpty()) hire(null);
            return true;
        }
    }

    final boolean takesTasks(boolean evenAfterShutdown) { return phase() == OPEN || evenAfterShutdown && phase() == DRAINING; }

    /** Queues a task that no worker may start with, since it has to wait its time. */
    final boolean enqueueDelayed(Runnable task, boolean evenAfterShutdown) {
        synchronized (workers) {
            if (!takesTasks(evenAfterShutdown)) return false;
            workQueue.add(task);
            if (workers.size() < Math.max(corePoolSize, 1)) hire(null);
            return true;
        }
    }

    private boolean hire(Runnable task) {
        Worker worker = new Worker();
        worker.firstTask = task;
        worker.setBusy(task != null);
        worker.thread = threadFactory.newThread(worker);
        if (worker.thread == null) return false;
        worker.thread.start();
        workers.add(worker);
        largestPoolSize = Math.max(largestPoolSize, workers.size());
        return true;
    }

    private void runWorker(Worker worker) {
        Runnable task = worker.firstTask;
        worker.firstTask = null;
        boolean failed = true;
        try {
            while (task != null || (task = getTask(worker)) != null) {
                Throwable failure = null;
                beforeExecute(worker.thread, task);
                try {
                    task.run();
                } catch (Throwable e) {
                    failure = e;
                    throw e;
                } finally {
                    afterExecute(task, failure);
                }
                task = null;
                finishTask(worker);
            }
            failed = false;
        } finally {
            if (failed) replace(worker);
        }
    }

    private void finishTask(Worker worker) {
        if (worker.busy()) worker.completedTasks++;
        worker.setBusy(false);
    }

    private void replace(Worker worker) {
        synchronized (workers) {
            finishTask(worker);
            dismiss(worker);
            if (phase() == OPEN || phase() == DRAINING && !workQueue.isEmpty()) hire(null);
        }
    }

    /** The worker's next task; null if it is dismissed. */
    private Runnable getTask(Worker worker) {
        for (boolean timedOut = false; ; ) {
            boolean spare;
            synchronized (workers) {
                spare = allowCoreThreadTimeOut || workers.size() > corePoolSize;
                boolean unneeded = (spare && timedOut || workers.size() > maximumPoolSize) && (workers.size() > 1 || workQueue.isEmpty());
                if (unneeded || phase() == STOPPING || phase() == DRAINING && workQueue.isEmpty()) {
                    dismiss(worker);
                    return null;
                }
                if (phase() == DRAINING) ctl.set(DRAINING | LINGERING);
            }
            try {
                Runnable task = spare ? workQueue.poll(keepAliveTime, TimeUnit.NANOSECONDS) : workQueue.take();
                timedOut = task == null;
                if (timedOut) continue;
                synchronized (workers) {
                    worker.setBusy(true);
                    if (phase() != STOPPING) Thread.interrupted(); // that was meant for an idle worker
                }
                return task;
            } catch (InterruptedException e) {
                timedOut = false;
            }
        }
    }

    private void dismiss(Worker worker) {
        if (workers.remove(worker)) completedTaskCount += worker.completedTasks;
        if (phase() != OPEN) windDown(ctl.get() == phase() ? 0 : 1);
    }

    /** Wakes idle workers, to look at the pool's state, or ends the pool if no worker and no work is left. */
    private void windDown(int wakings) {
        if (wakings > 0) for (Worker worker : workers) {
            if (worker.busy()) continue;
            worker.thread.interrupt();
            if (--wakings == 0) break;
        }
        if (phase() == OPEN || phase() == ENDED || !workers.isEmpty() || phase() == DRAINING && !workQueue.isEmpty()) return;
        try {
            terminated();
        } finally {
            ctl.set(ENDED);
            //#if Library.PoolsHaveContainers
            container.close();
            //#endif
            mainLock.lock();
            termination.signalAll();
            mainLock.unlock();
        }
    }

    void onShutdown() {}

    public void shutdown() {
        synchronized (workers) {
            ctl.set(Math.max(phase(), DRAINING));
            onShutdown();
            windDown(workers.size());
        }
    }

    public List<Runnable> shutdownNow() {
        synchronized (workers) {
            ctl.set(Math.max(phase(), STOPPING));
            for (Worker worker : workers) worker.thread.interrupt();
            List<Runnable> unstarted = new ArrayList<Runnable>(workQueue);
            if (!unstarted.isEmpty()) workQueue.clear();
            windDown(0);
            return unstarted;
        }
    }

    public boolean awaitTermination(long timeout, TimeUnit unit) throws InterruptedException {
        mainLock.lock();
        try {
            for (long deadline = Deadline.after(timeout, unit); phase() != ENDED; ) if (!Deadline.awaitSignal(termination, deadline)) return false;
            return true;
        } finally {
            mainLock.unlock();
        }
    }

    public boolean prestartCoreThread() {
        synchronized (workers) {
            return phase() == OPEN && workers.size() < corePoolSize && hire(null);
        }
    }

    public int prestartAllCoreThreads() {
        int started = 0;
        while (prestartCoreThread()) started++;
        return started;
    }

    private void reconfigure(boolean valid, Runnable change) {
        if (!valid) throw new IllegalArgumentException();
        synchronized (workers) {
            change.run();
            for (int waiting = workQueue.size(); waiting > 0 && prestartCoreThread(); ) waiting--;
            windDown(workers.size());
        }
    }

    public void setCorePoolSize(int size) { reconfigure(size >= 0, () -> corePoolSize = size); }
    public void setMaximumPoolSize(int size) { reconfigure(size > 0 && size >= corePoolSize, () -> maximumPoolSize = size); }
    public void setKeepAliveTime(long time, TimeUnit unit) { reconfigure(time > 0 || time == 0 && !allowCoreThreadTimeOut, () -> keepAliveTime = unit.toNanos(time)); }
    public void allowCoreThreadTimeOut(boolean allow) { reconfigure(!allow || keepAliveTime > 0, () -> allowCoreThreadTimeOut = allow); }
    public boolean allowsCoreThreadTimeOut() { return allowCoreThreadTimeOut; }
    public void setThreadFactory(ThreadFactory threadFactory) { this.threadFactory = Objects.requireNonNull(threadFactory); }
    public void setRejectedExecutionHandler(RejectedExecutionHandler handler) { this.handler = Objects.requireNonNull(handler); }

    protected void beforeExecute(Thread thread, Runnable task) {}
    protected void afterExecute(Runnable task, Throwable failure) {}
    protected void terminated() {}

    public boolean remove(Runnable task) {
        boolean removed = workQueue.remove(task);
        if (phase() != OPEN) synchronized (workers) { windDown(1); }
        return removed;
    }
    public void purge() { workQueue.removeIf(task -> task instanceof Future<?> future && future.isCancelled()); }
    public boolean isShutdown() { return phase() != OPEN; }
    public boolean isTerminating() { return phase() != OPEN && phase() != ENDED; }
    public boolean isTerminated() { return phase() == ENDED; }
    public BlockingQueue<Runnable> getQueue() { return workQueue; }
    public ThreadFactory getThreadFactory() { return threadFactory; }
    public RejectedExecutionHandler getRejectedExecutionHandler() { return handler; }
    public long getKeepAliveTime(TimeUnit unit) { return unit.convert(keepAliveTime, TimeUnit.NANOSECONDS); }
    public int getCorePoolSize() { return corePoolSize; }
    public int getMaximumPoolSize() { return maximumPoolSize; }
    public int getLargestPoolSize() { return largestPoolSize; }
    public int getPoolSize() { return workers.size(); }
    public long getTaskCount() { return getCompletedTaskCount() + getActiveCount() + workQueue.size(); }

    public int getActiveCount() {
        synchronized (workers) {
            int active = 0;
            for (Worker worker : workers) if (worker.busy()) active++;
            return active;
        }
    }

    public long getCompletedTaskCount() {
        synchronized (workers) {
            long completed = completedTaskCount;
            for (Worker worker : workers) completed += worker.completedTasks;
            return completed;
        }
    }

    public String toString() {
        return super.toString() + "[" + (phase() == OPEN ? "Running" : phase() == ENDED ? "Terminated" : "Shutting down")
            + ", pool size = " + workers.size() + ", active threads = " + getActiveCount()
            + ", queued tasks = " + workQueue.size() + ", completed tasks = " + getCompletedTaskCount() + "]";
    }

    public static class AbortPolicy implements RejectedExecutionHandler {
        public void rejectedExecution(Runnable task, ThreadPoolExecutor pool) {
            throw new RejectedExecutionException("Task " + task + " rejected from " + pool);
        }
    }

    public static class CallerRunsPolicy implements RejectedExecutionHandler {
        public void rejectedExecution(Runnable task, ThreadPoolExecutor pool) {
            if (!pool.isShutdown()) task.run();
        }
    }

    public static class DiscardPolicy implements RejectedExecutionHandler {
        public void rejectedExecution(Runnable task, ThreadPoolExecutor pool) {}
    }

    public static class DiscardOldestPolicy implements RejectedExecutionHandler {
        public void rejectedExecution(Runnable task, ThreadPoolExecutor pool) {
            if (pool.isShutdown()) return;
            pool.getQueue().poll();
            pool.execute(task);
        }
    }
}
