package java.util.concurrent.locks;

import heaptest.Deadline;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.concurrent.TimeUnit;

public class ReentrantReadWriteLock implements ReadWriteLock, Serializable {
    /** The amount that asks for the read lock; any other is a number of write holds. */
    private static final int READ = 0;

    private static final class Shared extends Mutex {
        /** A thread is here once for each of its holds. */
        final ArrayList<Thread> readers = new ArrayList<Thread>();

        Shared(boolean fair) { super(fair); }

        /** New readers queue behind a waiting writer, who would starve otherwise. */
        protected boolean yields(int amount) {
            return amount == READ ? !isMine() && !readers.contains(Thread.currentThread()) : super.yields(amount);
        }

        protected boolean admit(int amount) {
            if (amount == READ) return (owner == null || isMine()) && readers.add(Thread.currentThread());
            return (readers.isEmpty() || isMine()) && super.admit(amount);
        }

        synchronized void stopReading() {
            if (!readers.remove(Thread.currentThread())) {
                throw new IllegalMonitorStateException("attempt to unlock read lock, not locked by current thread");
            }
            if (readers.isEmpty()) opened();
        }
    }

    private abstract static class Side implements Lock {
        final Shared shared;
        private final int amount;

        Side(Shared shared, int amount) {
            this.shared = shared;
            this.amount = amount;
        }

        public void lock() { shared.enter(amount); }
        public void lockInterruptibly() throws InterruptedException { shared.enter(amount, Deadline.NEVER); }
        public boolean tryLock() { return shared.tryEnter(amount); }
        public boolean tryLock(long timeout, TimeUnit unit) throws InterruptedException { return shared.enter(amount, Deadline.after(timeout, unit)); }
    }

    public static class ReadLock extends Side {
        ReadLock(Shared shared) { super(shared, READ); }

        public void unlock() { shared.stopReading(); }
        public Condition newCondition() { throw new UnsupportedOperationException(); }
    }

    public static class WriteLock extends Side {
        WriteLock(Shared shared) { super(shared, 1); }

        public void unlock() { shared.release(1); }
        public Condition newCondition() { return new MutexCondition(shared); }
        public boolean isHeldByCurrentThread() { return shared.isMine(); }
        public int getHoldCount() { return shared.isMine() ? shared.holds : 0; }
    }

    private final Shared shared;
    private final ReadLock reading;
    private final WriteLock writing;

    public ReentrantReadWriteLock() { this(false); }

    public ReentrantReadWriteLock(boolean fair) {
        shared = new Shared(fair);
        reading = new ReadLock(shared);
        writing = new WriteLock(shared);
    }

    public ReadLock readLock() { return reading; }
    public WriteLock writeLock() { return writing; }
    public final boolean isFair() { return shared.fair; }
    public final int getQueueLength() { return shared.queueLength(); }
    public int getReadLockCount() { return shared.readers.size(); }
    public int getWriteHoldCount() { return writing.getHoldCount(); }
    public boolean isWriteLocked() { return shared.owner != null; }
    public boolean isWriteLockedByCurrentThread() { return shared.isMine(); }
}
