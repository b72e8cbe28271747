package java.util.concurrent;

import heaptest.Deadline;
import heaptest.Gate;
import java.io.Serializable;

public class Semaphore implements Serializable {
    private static final class Permits extends Gate {
        int available;

        Permits(boolean fair) { super(fair); }

        protected boolean admit(int amount) {
            if (available < amount) return false;
            available -= amount;
            return true;
        }

        /** Returns how many there were. */
        synchronized int add(int amount, boolean drainFirst) {
            int before = available;
            available = drainFirst ? amount : before + amount;
            opened();
            return before;
        }
    }

    private final Permits permits;

    public Semaphore(int count) { this(count, false); }

    public Semaphore(int count, boolean fair) {
        permits = new Permits(fair);
        permits.available = count;
    }

    private static int checked(int count) {
        if (count < 0) throw new IllegalArgumentException();
        return count;
    }

    public void acquire() throws InterruptedException { acquire(1); }
    public void acquire(int count) throws InterruptedException { permits.enter(checked(count), Deadline.NEVER); }
    public void acquireUninterruptibly() { permits.enter(1); }
    public void acquireUninterruptibly(int count) { permits.enter(checked(count)); }
    public boolean tryAcquire() { return permits.tryEnter(1); }
    public boolean tryAcquire(int count) { return permits.tryEnter(checked(count)); }
    public boolean tryAcquire(long timeout, TimeUnit unit) throws InterruptedException { return tryAcquire(1, timeout, unit); }
    public boolean tryAcquire(int count, long timeout, TimeUnit unit) throws InterruptedException { return permits.enter(checked(count), Deadline.after(timeout, unit)); }
    public void release() { permits.add(1, false); }
    public void release(int count) { permits.add(checked(count), false); }
    public int drainPermits() { return permits.add(0, true); }
    public int availablePermits() { return permits.available; }
    public boolean isFair() { return permits.fair; }
    public final int getQueueLength() { return permits.queueLength(); }
    public final boolean hasQueuedThreads() { return permits.queueLength() > 0; }
    public String toString() { return super.toString() + "[Permits = " + permits.available + "]"; }
}
