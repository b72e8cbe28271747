package java.util.concurrent;

import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Threads change only at a call or at the turn of a loop, so statements between those need no lock. */
class ThreadPerTaskExecutor extends AbstractExecutorService {
    private final ThreadFactory factory;
    private final Set<Thread> threads = ConcurrentHashMap.newKeySet();
    private final CountDownLatch terminationSignal = new CountDownLatch(1);
    private final Object key = jdk.internal.vm.SharedThreadContainer.register(this);
    private int unfinished;
    private boolean shutdown;

    ThreadPerTaskExecutor(ThreadFactory factory) { this.factory = Objects.requireNonNull(factory); }

    private final class TaskRunner implements Runnable {
        private final Runnable task;

        TaskRunner(Runnable task) { this.task = Objects.requireNonNull(task); }

        public void run() {
            try {
                task.run();
            } finally {
                finished(Thread.currentThread());
            }
        }
    }

    private final class ThreadBoundFuture<T> extends FutureTask<T> {
        private Thread thread;

        ThreadBoundFuture(Callable<T> task) { super(task); }

        protected void done() { finished(thread); }
    }

    public void execute(Runnable task) { start(newThread(new TaskRunner(task))); }
    public <T> Future<T> submit(Runnable task, T result) { return submit(Executors.<T>callable(task, result)); }

    public <T> Future<T> submit(Callable<T> task) {
        ThreadBoundFuture<T> future = new ThreadBoundFuture<T>(task);
        future.thread = newThread(future);
        start(future.thread);
        return future;
    }

    private Thread newThread(Runnable task) {
        Thread thread = shutdown ? null : factory.newThread(task);
        if (thread == null) throw new RejectedExecutionException();
        return thread;
    }

    private void start(Thread thread) {
        if (shutdown) throw new RejectedExecutionException();
        unfinished++;
        try {
            thread.startIn(threads, null);
        } catch (RuntimeException | Error failure) {
            finished(thread);
            throw failure;
        }
    }

    private void finished(Thread thread) {
        threads.remove(thread);
        if (--unfinished == 0 && shutdown) terminationSignal.countDown();
    }

    public void shutdown() {
        shutdown = true;
        if (unfinished == 0) terminationSignal.countDown();
    }

    public List<Runnable> shutdownNow() {
        shutdown();
        for (Thread thread : threads) thread.interrupt();
        return List.of();
    }

    public boolean isShutdown() { return shutdown; }
    public boolean isTerminated() { return terminationSignal.getCount() == 0; }

    public boolean awaitTermination(long timeout, TimeUnit unit) throws InterruptedException {
        Objects.requireNonNull(unit);
        return isTerminated() || terminationSignal.await(timeout, unit);
    }
}
