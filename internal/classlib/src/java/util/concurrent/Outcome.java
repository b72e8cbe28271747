package java.util.concurrent;

import heaptest.Deadline;

/** A result that is set once, and that threads can wait for. */
abstract class Outcome<V> implements Future<V> {
    static final int PENDING = 0, SUCCEEDED = 1, FAILED = 2, CANCELLED = 3;

    int fate;
    /** The value, or the Throwable. */
    Object content;

    /** Runs once, after the waiting threads have been woken. */
    abstract void settled();

    final boolean settle(int how, Object what) {
        synchronized (this) {
            if (fate != PENDING) return false;
            content = what;
            fate = how;
            notifyAll();
        }
        settled();
        return true;
    }

    final synchronized boolean awaitUntil(long deadline) throws InterruptedException {
        while (fate == PENDING) if (!Deadline.await(this, deadline)) return false;
        return true;
    }

    final void awaitUninterruptibly() {
        try {
            awaitUntil(Deadline.NEVER);
        } catch (InterruptedException e) {
            awaitUninterruptibly();
            Thread.currentThread().interrupt();
        }
    }

    Throwable failure() { return (Throwable) content; }

    public boolean isDone() { return fate != PENDING; }
    public boolean isCancelled() { return fate == CANCELLED; }

    public V get() throws InterruptedException, ExecutionException {
        awaitUntil(Deadline.NEVER);
        if (fate == CANCELLED) throw new CancellationException();
        if (fate == FAILED) throw new ExecutionException(failure());
        return (V) content;
    }

    public V get(long timeout, TimeUnit unit) throws InterruptedException, ExecutionException, TimeoutException {
        if (!awaitUntil(Deadline.after(timeout, unit))) throw new TimeoutException();
        return get();
    }
}
