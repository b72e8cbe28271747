package java.util.concurrent.locks;

import heaptest.Deadline;
import heaptest.Gate;
import java.util.concurrent.atomic.AtomicInteger;

/** Without conditions. Exclusive and shared requests queue apart. */
public abstract class AbstractQueuedSynchronizer implements java.io.Serializable {
    private final class Line extends Gate {
        Line() { super(false); }

        protected boolean admit(int amount) { return this == shared ? tryAcquireShared(amount) >= 0 : tryAcquire(amount); }
        synchronized void wake() { opened(); }
    }

    private final Line exclusive = new Line(), shared = new Line();
    private final AtomicInteger state = new AtomicInteger();
    private Thread owner;

    protected AbstractQueuedSynchronizer() {}

    private boolean wakeIf(boolean released) {
        if (!released) return false;
        exclusive.wake();
        shared.wake();
        return true;
    }

    protected boolean tryAcquire(int amount) { throw new UnsupportedOperationException(); }
    protected boolean tryRelease(int amount) { throw new UnsupportedOperationException(); }
    protected int tryAcquireShared(int amount) { throw new UnsupportedOperationException(); }
    protected boolean tryReleaseShared(int amount) { throw new UnsupportedOperationException(); }
    protected boolean isHeldExclusively() { throw new UnsupportedOperationException(); }
    protected final int getState() { return state.get(); }
    protected final void setState(int value) { state.set(value); }
    protected final boolean compareAndSetState(int expected, int value) { return state.compareAndSet(expected, value); }
    protected final Thread getExclusiveOwnerThread() { return owner; }
    protected final void setExclusiveOwnerThread(Thread thread) { owner = thread; }

    public final void acquire(int amount) { exclusive.enter(amount); }
    public final void acquireInterruptibly(int amount) throws InterruptedException { exclusive.enter(amount, Deadline.NEVER); }
    public final boolean tryAcquireNanos(int amount, long nanos) throws InterruptedException { return exclusive.enter(amount, Deadline.after(nanos)); }
    public final boolean release(int amount) { return wakeIf(tryRelease(amount)); }
    public final void acquireShared(int amount) { shared.enter(amount); }
    public final void acquireSharedInterruptibly(int amount) throws InterruptedException { shared.enter(amount, Deadline.NEVER); }
    public final boolean tryAcquireSharedNanos(int amount, long nanos) throws InterruptedException { return shared.enter(amount, Deadline.after(nanos)); }
    public final boolean releaseShared(int amount) { return wakeIf(tryReleaseShared(amount)); }
    public final int getQueueLength() { return exclusive.queueLength() + shared.queueLength(); }
    public final boolean hasQueuedThreads() { return getQueueLength() > 0; }
    public final boolean isQueued(Thread thread) { return exclusive.isQueued(thread) || shared.isQueued(thread); }
    public final boolean hasQueuedPredecessors() { return hasQueuedThreads() && !isQueued(Thread.currentThread()); }
}
