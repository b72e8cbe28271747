package java.util.concurrent.locks;

import heaptest.Deadline;
import java.io.Serializable;
import java.util.concurrent.TimeUnit;

public class ReentrantLock implements Lock, Serializable {
    private final Mutex mutex;

    public ReentrantLock() { this(false); }
    public ReentrantLock(boolean fair) { mutex = new Mutex(fair); }

    public void lock() { mutex.enter(1); }
    public void lockInterruptibly() throws InterruptedException { mutex.enter(1, Deadline.NEVER); }
    public boolean tryLock() { return mutex.tryEnter(1); }
    public boolean tryLock(long timeout, TimeUnit unit) throws InterruptedException { return mutex.enter(1, Deadline.after(timeout, unit)); }
    public void unlock() { mutex.release(1); }
    public Condition newCondition() { return new MutexCondition(mutex); }
    public int getHoldCount() { return mutex.isMine() ? mutex.holds : 0; }
    public boolean isHeldByCurrentThread() { return mutex.isMine(); }
    public boolean isLocked() { return mutex.owner != null; }
    public final boolean isFair() { return mutex.fair; }
    public final int getQueueLength() { return mutex.queueLength(); }
    public final boolean hasQueuedThreads() { return mutex.queueLength() > 0; }
    public final boolean hasQueuedThread(Thread thread) { return mutex.isQueued(thread); }
    public int getWaitQueueLength(Condition condition) { return ((MutexCondition) condition).waiting(); }
    public boolean hasWaiters(Condition condition) { return getWaitQueueLength(condition) > 0; }
    protected Thread getOwner() { return mutex.owner; }
    public String toString() { return super.toString() + mutex.describe(); }
}
