package java.util.concurrent;

import heaptest.Deadline;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.locks.LockSupport;

/**
 * Each worker has a deque of the tasks that it has forked, and other threads share one. A worker takes its own newest
 * task, or else steals the oldest of another. The list of deques is the monitor of the pool's state.
 */
public class ForkJoinPool extends AbstractExecutorService {
    public interface ForkJoinWorkerThreadFactory {
        ForkJoinWorkerThread newThread(ForkJoinPool pool);
    }

    public interface ManagedBlocker {
        boolean block() throws InterruptedException;
        boolean isReleasable();
    }

    static final class WorkQueue {
        //#if Library.PoolsHaveContainers
        private static final int FIRST_CAPACITY = 1 << 6;
        //#elif Library.SmallWorkQueues
        private static final int FIRST_CAPACITY = 1 << 8;
        //#else
        private static final int FIRST_CAPACITY = 1 << 13;
        //#endif
        private static final ArrayDeque<ForkJoinTask<?>> NONE = new ArrayDeque<ForkJoinTask<?>>(1);

        private ArrayDeque<ForkJoinTask<?>> tasks = NONE;
        ForkJoinWorkerThread owner;
        /** The task that the owner has stolen and is running. */
        ForkJoinTask<?> currentSteal;
        int index;
        boolean idle;

        synchronized ArrayDeque<ForkJoinTask<?>> opened() { return tasks != NONE ? tasks : (tasks = new ArrayDeque<ForkJoinTask<?>>(FIRST_CAPACITY - 1)); }
        synchronized void push(ForkJoinTask<?> task) { opened().addLast(task); }
        synchronized ForkJoinTask<?> poll(boolean newest) { return newest ? tasks.pollLast() : tasks.pollFirst(); }
        synchronized boolean remove(ForkJoinTask<?> task) { return tasks.peekLast() == task ? tasks.pollLast() == task : tasks.remove(task); }
        int size() { return tasks.size(); }
    }

    //#if Library.IdleWorkersLinger
    private static final long KEEP_ALIVE_SECONDS = 60;
    //#else
    private static final long KEEP_ALIVE_SECONDS = 2;
    //#endif

    public static final ForkJoinWorkerThreadFactory defaultForkJoinWorkerThreadFactory = new ForkJoinWorkerThreadFactory() {
        public ForkJoinWorkerThread newThread(ForkJoinPool pool) {
            ForkJoinWorkerThread thread = new ForkJoinWorkerThread(pool);
            //#if Modules
            thread.setContextClassLoader(ClassLoader.getSystemClassLoader());
            //#endif
            return thread;
        }
    };

    private static final String COMMON = "java.util.concurrent.ForkJoinPool.common.";
    private static final ForkJoinPool common = new ForkJoinPool(commonParallelism(),
        configured("threadFactory") instanceof ForkJoinWorkerThreadFactory own ? own : defaultForkJoinWorkerThreadFactory,
        (Thread.UncaughtExceptionHandler) configured("exceptionHandler"), false);
    private static int created;

    private final ArrayList<WorkQueue> queues = new ArrayList<WorkQueue>();
    private final WorkQueue submissions = new WorkQueue();
    private final ForkJoinWorkerThreadFactory factory;
    private final Thread.UncaughtExceptionHandler ueh;
    private final String workerNamePrefix;
    private final int parallelism;
    private final boolean asyncMode;
    private int idle, blocked;
    private long stealCount;
    private boolean shutdown, stopping;
    //#if Library.PoolsHaveContainers
    private final Object container = new jdk.internal.vm.SharedThreadContainer(this);
    //#endif

    public ForkJoinPool() { this(Runtime.getRuntime().availableProcessors()); }
    public ForkJoinPool(int parallelism) { this(parallelism, defaultForkJoinWorkerThreadFactory, null, false); }

    public ForkJoinPool(int parallelism, ForkJoinWorkerThreadFactory factory, Thread.UncaughtExceptionHandler handler, boolean asyncMode) {
        if (parallelism < (common == null ? 0 : 1) || parallelism > 0x7fff) throw new IllegalArgumentException();
        this.parallelism = parallelism;
        this.factory = Objects.requireNonNull(factory);
        this.asyncMode = asyncMode;
        ueh = handler;
        workerNamePrefix = common == null ? "ForkJoinPool.commonPool-worker-" : "ForkJoinPool-".concat(Integer.toString(++created)).concat("-worker-");
    }

    /** With 0 the pool has no threads, and a task runs only when it is joined. */
    private static int commonParallelism() {
        String asked = System.getProperty(COMMON + "parallelism");
        int wanted = asked != null ? Integer.parseInt(asked) : -1;
        return wanted >= 0 ? wanted : Math.max(Runtime.getRuntime().availableProcessors() - 1, 1);
    }

    /** An instance of the class that a property names. One that cannot be made is ignored. */
    private static Object configured(String property) {
        String name = System.getProperty(COMMON + property);
        try {
            return name == null ? null : ClassLoader.getSystemClassLoader().loadClass(name).newInstance();
        } catch (ReflectiveOperationException e) {
            return null;
        }
    }

    /** How many more tasks this worker holds than idle ones might steal. */
    static int surplus() {
        ForkJoinPool pool = ForkJoinTask.getPool();
        if (pool == null) return 0;
        int active = pool.getActiveThreadCount(), wanted = 0;
        for (int share = pool.parallelism / 2; active <= share && wanted < 8; share /= 2) wanted = Math.max(2 * wanted, 1);
        return ownQueue().size() - wanted;
    }

    public static ForkJoinPool commonPool() { return common; }
    public static int getCommonPoolParallelism() { return common.getParallelism(); }
    static WorkQueue ownQueue() { return Thread.currentThread() instanceof ForkJoinWorkerThread worker ? worker.workQueue : common.submissions; }

    /** Gives a worker the lowest number that is free. */
    final void enrol(ForkJoinWorkerThread worker) {
        synchronized (queues) {
            int index = 0;
            while (index < queues.size() && queues.get(index).index == index) index++;
            worker.workQueue.index = index;
            worker.workQueue.owner = worker;
            worker.workQueue.opened();
            queues.add(index, worker.workQueue);
            worker.setName(workerNamePrefix.concat(Integer.toString(index + 1)));
            if (ueh != null) worker.setUncaughtExceptionHandler(ueh);
        }
    }

    final void dismiss(WorkQueue queue) {
        synchronized (queues) {
            queues.remove(queue);
            for (ForkJoinTask<?> task; (task = queue.poll(false)) != null; ) task.cancel(false);
            if (submissions.size() > 0) signalWork();
            else if (shutdown) wakeAll();
        }
    }

    private void wakeAll() {
        for (WorkQueue queue : queues) LockSupport.unpark(queue.owner);
        queues.notifyAll();
    }

    private void signalWork() {
        if (idle == 0 && queues.size() >= parallelism + blocked) return;
        synchronized (queues) {
            for (int i = 0; i < queues.size(); i++) {
                if (!queues.get(i).idle) continue;
                setIdle(queues.get(i), false);
                LockSupport.unpark(queues.get(i).owner);
                return;
            }
            ForkJoinWorkerThread worker = queues.size() < parallelism + blocked && !stopping ? factory.newThread(this) : null;
            if (worker != null) worker.start();
        }
    }

    private void setIdle(WorkQueue queue, boolean now) {
        if (queue.idle != now) idle += now ? 1 : -1;
        queue.idle = now;
    }

    final <T> ForkJoinTask<T> push(ForkJoinTask<T> task) {
        boolean own = ForkJoinTask.getPool() == this;
        if (shutdown && !own) throw new RejectedExecutionException();
        (own ? ownQueue() : submissions).push(Objects.requireNonNull(task));
        signalWork();
        return task;
    }

    private ForkJoinTask<?> steal() {
        ForkJoinTask<?> task = null;
        for (int i = 0; i < queues.size() && task == null; i++) task = queues.get(i).poll(false);
        if (task == null) task = submissions.poll(false);
        if (task != null) stealCount++;
        return task;
    }

    final void runWorker(WorkQueue queue) {
        while (awaitSteal(queue)) {
            Thread.interrupted();
            queue.currentSteal.doExec();
            queue.currentSteal = null;
            while (runNext(queue, !asyncMode)) continue;
            //#if Library.CommonPoolErasesLocals
            if (this == common) ThreadLocal.eraseAll(null);
            //#endif
        }
    }

    private static boolean runNext(WorkQueue queue, boolean newest) {
        ForkJoinTask<?> task = queue.poll(newest);
        if (task != null) task.doExec();
        return task != null;
    }

    /** Returns false when the worker is to end. */
    private boolean awaitSteal(WorkQueue queue) {
        long deadline = Deadline.after(KEEP_ALIVE_SECONDS, TimeUnit.SECONDS);
        for (boolean inTime = true; ; inTime = Deadline.park(this, deadline)) {
            synchronized (queues) {
                setIdle(queue, true); // before it looks, so that no signal is lost
                queue.currentSteal = stopping ? null : steal();
                boolean ends = queue.currentSteal == null && (!inTime || stopping || shutdown && idle == queues.size());
                if (ends || queue.currentSteal != null) setIdle(queue, false);
                if (ends && !shutdown) queues.remove(queue);
                if (!queue.idle) return !ends;
            }
            Thread.interrupted();
        }
    }

    /** Runs an awaited task if it is still queued; or else, on a worker, what its thief has forked. */
    static void help(ForkJoinTask<?> task) {
        ForkJoinPool pool = ForkJoinTask.getPool();
        if (ownQueue().remove(task)) task.doExec();
        if (pool == null || task.isDone()) return;
        WorkQueue thief = null;
        boolean taken = pool.submissions.remove(task);
        synchronized (pool.queues) {
            for (WorkQueue queue : pool.queues) {
                taken = taken || queue.remove(task);
                if (queue.currentSteal == task) thief = queue;
            }
        }
        if (taken) task.doExec();
        while (thief != null && !task.isDone() && runNext(thief, false)) continue;
    }

    /** A worker that blocks is stood in for by another. */
    public static void managedBlock(ManagedBlocker blocker) throws InterruptedException {
        ForkJoinPool pool = ForkJoinTask.getPool();
        if (blocker.isReleasable()) return;
        try {
            if (pool != null) pool.blocked++;
            if (pool != null) pool.signalWork();
            while (!blocker.isReleasable() && !blocker.block()) continue;
        } finally {
            if (pool != null) pool.blocked--;
        }
    }

    public <T> ForkJoinTask<T> submit(ForkJoinTask<T> task) { return push(task); }
    public <T> ForkJoinTask<T> submit(Callable<T> task) { return push(ForkJoinTask.<T>submitted(task)); }
    public <T> ForkJoinTask<T> submit(Runnable task, T result) { return push(ForkJoinTask.<T>submitted(task, result)); }
    public ForkJoinTask<?> submit(Runnable task) { return push(task instanceof ForkJoinTask ? (ForkJoinTask<Object>) task : ForkJoinTask.<Object>submitted(task, null)); }
    public void execute(Runnable task) { push(task instanceof ForkJoinTask ? (ForkJoinTask<Void>) task : new ForkJoinTask.RunnableExecuteAction(task)); }
    public void execute(ForkJoinTask<?> task) { push(task); }
    public <T> T invoke(ForkJoinTask<T> task) { return push(task).join(); }
    protected <T> RunnableFuture<T> newTaskFor(Callable<T> task) { return ForkJoinTask.<T>submitted(task); }
    protected <T> RunnableFuture<T> newTaskFor(Runnable task, T result) { return ForkJoinTask.<T>submitted(task, result); }
    public ForkJoinWorkerThreadFactory getFactory() { return factory; }
    public Thread.UncaughtExceptionHandler getUncaughtExceptionHandler() { return ueh; }
    public boolean getAsyncMode() { return asyncMode; }
    public int getParallelism() { return Math.max(parallelism, 1); }
    public int getPoolSize() { return queues.size(); }
    public int getActiveThreadCount() { return queues.size() - idle; }
    public long getStealCount() { return stealCount; }
    public int getQueuedSubmissionCount() { return submissions.size(); }
    public boolean hasQueuedSubmissions() { return submissions.size() > 0; }
    public boolean isQuiescent() { return idle == queues.size() && submissions.size() == 0; }
    public boolean isShutdown() { return shutdown; }
    public boolean isTerminated() { return shutdown && queues.isEmpty(); }
    public boolean isTerminating() { return shutdown && !queues.isEmpty(); }

    public long getQueuedTaskCount() {
        synchronized (queues) {
            long count = 0;
            for (WorkQueue queue : queues) count += queue.size();
            return count;
        }
    }

    public void shutdown() {
        synchronized (queues) {
            shutdown = this != common;
            wakeAll();
        }
    }

    public List<Runnable> shutdownNow() {
        synchronized (queues) {
            if (this == common) return Collections.emptyList();
            shutdown = stopping = true;
            for (ForkJoinTask<?> task; (task = steal()) != null; ) task.cancel(false);
            for (WorkQueue queue : queues) queue.owner.interrupt();
            return Collections.emptyList();
        }
    }

    public boolean awaitTermination(long timeout, TimeUnit unit) throws InterruptedException {
        if (this == common) awaitQuiescence(timeout, unit);
        Deadline.checkInterrupt();
        synchronized (queues) {
            for (long deadline = Deadline.after(timeout, unit); !isTerminated(); ) if (this == common || !Deadline.await(queues, deadline)) return false;
        }
        return true;
    }

    public boolean awaitQuiescence(long timeout, TimeUnit unit) {
        for (long deadline = Deadline.after(timeout, unit); !isQuiescent(); LockSupport.parkNanos(1_000_000)) {
            if (System.nanoTime() >= deadline) return false;
        }
        return true;
    }
}
