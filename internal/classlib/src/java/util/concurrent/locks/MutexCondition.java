package java.util.concurrent.locks;

import heaptest.Deadline;
import java.util.LinkedList;
import java.util.concurrent.TimeUnit;

final class MutexCondition implements Condition {
    private final Mutex mutex;
    /** A flag for each waiter, which is also the monitor that it waits on. The mutex guards the queue. */
    private final LinkedList<boolean[]> waiters = new LinkedList<boolean[]>();

    MutexCondition(Mutex mutex) { this.mutex = mutex; }

    private boolean awaitUntil(long deadline) throws InterruptedException {
        Deadline.checkInterrupt();
        mutex.checkMine();
        boolean[] signalled = {false};
        waiters.add(signalled);
        int holds = mutex.holds;
        mutex.release(holds);
        InterruptedException interruption = null;
        synchronized (signalled) {
            try {
                while (!signalled[0] && Deadline.await(signalled, deadline)) continue;
            } catch (InterruptedException e) {
                interruption = e;
            }
        }
        mutex.enter(holds);
        if (!signalled[0]) waiters.remove(signalled);
        if (interruption == null) return signalled[0];
        if (!signalled[0]) throw interruption;
        Thread.currentThread().interrupt(); // the signal must not be lost
        return true;
    }

    public void await() throws InterruptedException { awaitUntil(Deadline.NEVER); }
    public boolean await(long timeout, TimeUnit unit) throws InterruptedException { return awaitUntil(Deadline.after(timeout, unit)); }

    public long awaitNanos(long nanos) throws InterruptedException {
        long deadline = Deadline.after(nanos);
        awaitUntil(deadline);
        return deadline - System.nanoTime();
    }

    public void awaitUninterruptibly() {
        try {
            await();
        } catch (InterruptedException e) {
            awaitUninterruptibly();
            Thread.currentThread().interrupt();
        }
    }

    public void signal() {
        mutex.checkMine();
        boolean[] signalled = waiters.poll();
        if (signalled == null) return;
        synchronized (signalled) {
            signalled[0] = true;
            signalled.notify();
        }
    }

    public void signalAll() {
        do signal(); while (!waiters.isEmpty());
    }

    int waiting() { return waiters.size(); }
}
