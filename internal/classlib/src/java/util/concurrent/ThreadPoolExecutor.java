package java.util.concurrent;

import heaptest.Deadline;
import java.util.ArrayList;
import java.util.List;

/**
 * A task gets a new thread while the pool is below its core size, else a place in the queue, else a new thread
 * up to the maximum, else it is rejected. The list of workers is also the monitor of all the pool's state.
 */
public class ThreadPoolExecutor extends AbstractExecutorService {
    private static final int OPEN = 0, DRAINING = 1, STOPPING = 2, ENDED = 3;

    private final ArrayList<Worker> workers = new ArrayList<Worker>();
    private final BlockingQueue<Runnable> queue;
    private ThreadFactory factory;
    private RejectedExecutionHandler rejection;
    private int phase, coreSize, maximumSize, largestSize, active;
    private long keepAliveNanos, completed;
    private boolean coreMayEnd;

    public ThreadPoolExecutor(int core, int maximum, long keepAlive, TimeUnit unit, BlockingQueue<Runnable> queue) {
        this(core, maximum, keepAlive, unit, queue, new AbortPolicy());
    }

    public ThreadPoolExecutor(int core, int maximum, long keepAlive, TimeUnit unit, BlockingQueue<Runnable> queue, ThreadFactory factory) {
        this(core, maximum, keepAlive, unit, queue, factory, new AbortPolicy());
    }

    public ThreadPoolExecutor(int core, int maximum, long keepAlive, TimeUnit unit, BlockingQueue<Runnable> queue, RejectedExecutionHandler rejection) {
        this(core, maximum, keepAlive, unit, queue, Executors.defaultThreadFactory(), rejection);
    }

    public ThreadPoolExecutor(int core, int maximum, long keepAlive, TimeUnit unit, BlockingQueue<Runnable> queue, ThreadFactory factory, RejectedExecutionHandler rejection) {
        if (core < 0 || maximum <= 0 || maximum < core || keepAlive < 0) throw new IllegalArgumentException();
        if (queue == null || factory == null || rejection == null) throw new NullPointerException();
        coreSize = core;
        maximumSize = maximum;
        keepAliveNanos = unit.toNanos(keepAlive);
        this.queue = queue;
        this.factory = factory;
        this.rejection = rejection;
    }

    private final class Worker implements Runnable {
        Thread thread;
        /** The task in hand; null while the worker is idle. */
        Runnable task;

        public void run() { runWorker(this); }
    }

    public void execute(Runnable task) {
        if (task == null) throw new NullPointerException();
        if (!accept(task)) rejection.rejectedExecution(task, this);
    }

    private boolean accept(Runnable task) {
        synchronized (workers) {
            if (phase != OPEN) return false;
            if (workers.size() < coreSize && hire(task)) return true;
            if (!queue.offer(task)) return workers.size() < maximumSize && hire(task);
            if (workers.isEmpty()) hire(null);
            return true;
        }
    }

    /** Queues a task that no worker may start with, since it has to wait its time. Returns false after shutdown. */
    final boolean enqueueDelayed(Runnable task) {
        synchronized (workers) {
            if (phase != OPEN) return false;
            queue.add(task);
            if (workers.size() < Math.max(coreSize, 1)) hire(null);
            return true;
        }
    }

    private boolean hire(Runnable task) {
        Worker worker = new Worker();
        worker.task = task;
        worker.thread = factory.newThread(worker);
        if (worker.thread == null) return false;
        worker.thread.start();
        workers.add(worker);
        if (task != null) active++;
        largestSize = Math.max(largestSize, workers.size());
        return true;
    }

    private void runWorker(Worker worker) {
        boolean failed = true;
        try {
            while (worker.task != null || awaitTask(worker)) {
                Throwable failure = null;
                beforeExecute(worker.thread, worker.task);
                try {
                    worker.task.run();
                } catch (RuntimeException | Error e) {
                    failure = e;
                    throw e;
                } finally {
                    afterExecute(worker.task, failure);
                }
                finishTask(worker);
            }
            failed = false;
        } finally {
            if (failed) replace(worker);
        }
    }

    private void finishTask(Worker worker) {
        synchronized (workers) {
            if (worker.task == null) return;
            worker.task = null;
            active--;
            completed++;
        }
    }

    private void replace(Worker worker) {
        synchronized (workers) {
            finishTask(worker);
            if (phase < STOPPING) hire(null);
            dismiss(worker);
        }
    }

    /** Puts the next task in a worker's hand, or dismisses the worker and returns false. */
    private boolean awaitTask(Worker worker) {
        for (boolean timedOut = false; ; ) {
            boolean spare;
            synchronized (workers) {
                spare = coreMayEnd || workers.size() > coreSize;
                boolean unneeded = (spare && timedOut || workers.size() > maximumSize) && (workers.size() > 1 || queue.isEmpty());
                if (unneeded || phase == STOPPING || phase == DRAINING && queue.isEmpty()) {
                    dismiss(worker);
                    return false;
                }
            }
            try {
                Runnable task = spare ? queue.poll(keepAliveNanos, TimeUnit.NANOSECONDS) : queue.take();
                timedOut = task == null;
                if (timedOut) continue;
                synchronized (workers) {
                    worker.task = task;
                    active++;
                    if (phase != STOPPING) Thread.interrupted(); // that was meant for an idle worker
                }
                return true;
            } catch (InterruptedException e) {
                timedOut = false;
            }
        }
    }

    private void dismiss(Worker worker) {
        workers.remove(worker);
        if (phase != OPEN) windDown(1);
    }

    /** Wakes idle workers, to look at the pool's state, or ends the pool if no worker is left. */
    private void windDown(int wakings) {
        for (int i = 0; i < workers.size() && wakings > 0; i++) {
            if (workers.get(i).task != null) continue;
            workers.get(i).thread.interrupt();
            wakings--;
        }
        if (phase == OPEN || phase == ENDED || !workers.isEmpty()) return;
        terminated();
        phase = ENDED;
        workers.notifyAll();
    }

    public void shutdown() {
        synchronized (workers) {
            phase = Math.max(phase, DRAINING);
            windDown(workers.size());
        }
    }

    public List<Runnable> shutdownNow() {
        synchronized (workers) {
            phase = Math.max(phase, STOPPING);
            for (Worker worker : workers) worker.thread.interrupt();
            List<Runnable> unstarted = new ArrayList<Runnable>(queue);
            if (!unstarted.isEmpty()) queue.clear();
            windDown(0);
            return unstarted;
        }
    }

    public boolean awaitTermination(long timeout, TimeUnit unit) throws InterruptedException {
        long deadline = Deadline.after(timeout, unit);
        synchronized (workers) {
            while (phase != ENDED) if (!Deadline.await(workers, deadline)) return false;
            return true;
        }
    }

    public boolean prestartCoreThread() {
        synchronized (workers) {
            return phase == OPEN && workers.size() < coreSize && hire(null);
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
            for (int waiting = queue.size(); waiting > 0 && prestartCoreThread(); ) waiting--;
            windDown(workers.size());
        }
    }

    public void setCorePoolSize(int size) { reconfigure(size >= 0, () -> coreSize = size); }
    public void setMaximumPoolSize(int size) { reconfigure(size > 0 && size >= coreSize, () -> maximumSize = size); }
    public void setKeepAliveTime(long time, TimeUnit unit) { reconfigure(time >= 0, () -> keepAliveNanos = unit.toNanos(time)); }
    public void allowCoreThreadTimeOut(boolean allow) { reconfigure(!allow || keepAliveNanos > 0, () -> coreMayEnd = allow); }
    public boolean allowsCoreThreadTimeOut() { return coreMayEnd; }
    public void setThreadFactory(ThreadFactory factory) { this.factory = factory; }
    public void setRejectedExecutionHandler(RejectedExecutionHandler rejection) { this.rejection = rejection; }

    protected void beforeExecute(Thread thread, Runnable task) {}
    protected void afterExecute(Runnable task, Throwable failure) {}
    protected void terminated() {}

    public boolean remove(Runnable task) { return queue.remove(task); }
    public void purge() { queue.removeIf(task -> task instanceof Future<?> future && future.isCancelled()); }
    public boolean isShutdown() { return phase != OPEN; }
    public boolean isTerminating() { return phase != OPEN && phase != ENDED; }
    public boolean isTerminated() { return phase == ENDED; }
    public BlockingQueue<Runnable> getQueue() { return queue; }
    public ThreadFactory getThreadFactory() { return factory; }
    public RejectedExecutionHandler getRejectedExecutionHandler() { return rejection; }
    public long getKeepAliveTime(TimeUnit unit) { return unit.convert(keepAliveNanos, TimeUnit.NANOSECONDS); }
    public int getCorePoolSize() { return coreSize; }
    public int getMaximumPoolSize() { return maximumSize; }
    public int getLargestPoolSize() { return largestSize; }
    public int getPoolSize() { return workers.size(); }
    public int getActiveCount() { return active; }
    public long getCompletedTaskCount() { return completed; }
    public long getTaskCount() { return completed + active + queue.size(); }

    public String toString() {
        return super.toString() + "[" + (phase == OPEN ? "Running" : phase == ENDED ? "Terminated" : "Shutting down")
            + ", pool size = " + workers.size() + ", active threads = " + active
            + ", queued tasks = " + queue.size() + ", completed tasks = " + completed + "]";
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
