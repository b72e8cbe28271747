package java.util.concurrent.locks;

import heaptest.Deadline;
import java.io.Serializable;
import java.util.concurrent.TimeUnit;

/** A stamp is the number of writes so far, with the mode in its low two bits. Threads wait on the lock's monitor. */
public class StampedLock implements Serializable {
    private static final long OPTIMISTIC = 1, READ = 2, WRITE = 3, MODE = 3, NEXT_VERSION = 4;

    /** The version, and WRITE while it is locked for writing. */
    private long state;
    private int readerOverflow;
    // The first two only take their room.
    //#if Library.LockNodesByKind
    private Object head, tail;
    //#else
    private Object whead, wtail;
    //#endif
    private Lock readLockView, writeLockView;
    private ReadWriteLock readWriteLockView;

    private synchronized long tryEnter(long mode) {
        if (isWriteLocked() || mode == WRITE && readerOverflow > 0) return 0;
        if (mode == WRITE) return state |= WRITE;
        if (mode == READ) readerOverflow++;
        return state + mode;
    }

    private synchronized long enter(long mode, long deadline) throws InterruptedException {
        Deadline.checkInterrupt();
        long stamp;
        while ((stamp = tryEnter(mode)) == 0 && Deadline.await(this, deadline)) continue;
        return stamp;
    }

    private long enter(long mode) {
        try {
            return enter(mode, Deadline.NEVER);
        } catch (InterruptedException e) {
            long stamp = enter(mode);
            Thread.currentThread().interrupt();
            return stamp;
        }
    }

    private synchronized void release(long stamp, long mode) {
        if ((stamp & MODE) != mode || !validate(stamp) || mode == READ && readerOverflow == 0) throw new IllegalMonitorStateException();
        if (mode == READ) readerOverflow--;
        else state += NEXT_VERSION - WRITE;
        if (readerOverflow == 0) notifyAll();
    }

    public long writeLock() { return enter(WRITE); }
    public long readLock() { return enter(READ); }
    public long writeLockInterruptibly() throws InterruptedException { return enter(WRITE, Deadline.NEVER); }
    public long readLockInterruptibly() throws InterruptedException { return enter(READ, Deadline.NEVER); }
    public long tryWriteLock() { return tryEnter(WRITE); }
    public long tryReadLock() { return tryEnter(READ); }
    public long tryWriteLock(long timeout, TimeUnit unit) throws InterruptedException { return enter(WRITE, Deadline.after(timeout, unit)); }
    public long tryReadLock(long timeout, TimeUnit unit) throws InterruptedException { return enter(READ, Deadline.after(timeout, unit)); }
    public long tryOptimisticRead() { return tryEnter(OPTIMISTIC); }
    public boolean validate(long stamp) { return stamp != 0 && state == ((stamp & MODE) == WRITE ? stamp : stamp & ~MODE); }
    public void unlockWrite(long stamp) { release(stamp, WRITE); }
    public void unlockRead(long stamp) { release(stamp, READ); }
    public void unlock(long stamp) { release(stamp, (stamp & MODE) == WRITE ? WRITE : READ); }
    public boolean isWriteLocked() { return (state & MODE) == WRITE; }
    public boolean isReadLocked() { return readerOverflow > 0; }
    public int getReadLockCount() { return readerOverflow; }

    public synchronized long tryConvertToWriteLock(long stamp) {
        if (!validate(stamp) || readerOverflow != ((stamp & MODE) == READ ? 1 : 0)) return 0;
        readerOverflow = 0;
        return state |= WRITE;
    }

    public synchronized boolean tryUnlockRead() {
        boolean locked = isReadLocked();
        if (locked) unlockRead(state + READ);
        return locked;
    }

    public synchronized boolean tryUnlockWrite() {
        boolean locked = isWriteLocked();
        if (locked) unlockWrite(state);
        return locked;
    }

    public synchronized long tryConvertToReadLock(long stamp) {
        if (!validate(stamp) || (stamp & MODE) == READ && !isReadLocked()) return 0;
        if ((stamp & MODE) == WRITE) unlockWrite(stamp);
        return (stamp & MODE) == READ ? stamp : tryReadLock();
    }

    public synchronized long tryConvertToOptimisticRead(long stamp) {
        if (!validate(stamp) || (stamp & MODE) == READ && !isReadLocked()) return 0;
        if ((stamp & MODE) != OPTIMISTIC) unlock(stamp);
        return tryOptimisticRead();
    }

    public Lock asReadLock() { return readLockView != null ? readLockView : (readLockView = new LockView()); }
    public Lock asWriteLock() { return writeLockView != null ? writeLockView : (writeLockView = new LockView()); }
    public ReadWriteLock asReadWriteLock() { return readWriteLockView != null ? readWriteLockView : (readWriteLockView = new ReadWriteLockView()); }
    public String toString() { return super.toString() + (isWriteLocked() ? "[Write-locked]" : isReadLocked() ? "[Read-locks:" + readerOverflow + "]" : "[Unlocked]"); }

    private final class LockView implements Lock {
        private long mode() { return this == readLockView ? READ : WRITE; }

        public void lock() { enter(mode()); }
        public void lockInterruptibly() throws InterruptedException { enter(mode(), Deadline.NEVER); }
        public boolean tryLock() { return tryEnter(mode()) != 0; }
        public boolean tryLock(long timeout, TimeUnit unit) throws InterruptedException { return enter(mode(), Deadline.after(timeout, unit)) != 0; }
        public void unlock() { if (!(mode() == READ ? tryUnlockRead() : tryUnlockWrite())) throw new IllegalMonitorStateException(); }
        public Condition newCondition() { throw new UnsupportedOperationException(); }
    }

    private final class ReadWriteLockView implements ReadWriteLock {
        public Lock readLock() { return asReadLock(); }
        public Lock writeLock() { return asWriteLock(); }
    }
}
