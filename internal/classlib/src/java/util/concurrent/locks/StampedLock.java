package java.util.concurrent.locks;

import heaptest.Deadline;
import heaptest.Gate;
import java.util.concurrent.TimeUnit;

/** A stamp is the number of writes so far, with the mode in its low two bits. */
public class StampedLock implements java.io.Serializable {
    private static final long OPTIMISTIC = 1, READ = 2, WRITE = 3, MODE = 3, NEXT_VERSION = 4;

    private final class State extends Gate {
        long version;
        int readers;
        boolean writing;

        State() { super(true); }

        protected boolean admit(int mode) {
            if (writing || mode == WRITE && readers > 0) return false;
            if (mode == READ) readers++;
            else writing = true;
            return true;
        }

        synchronized void release(long stamp, long mode) {
            if (stamp != version + mode || (mode == READ ? readers == 0 : !writing)) throw new IllegalMonitorStateException();
            if (mode == READ) readers--;
            else version += NEXT_VERSION;
            writing = false;
            opened();
        }
    }

    private final State state = new State();

    private long enter(long mode) {
        state.enter((int) mode);
        return state.version + mode;
    }

    private long stampIf(boolean entered, long mode) { return entered ? state.version + mode : 0; }

    public long writeLock() { return enter(WRITE); }
    public long readLock() { return enter(READ); }
    public long tryWriteLock() { return stampIf(state.tryEnter((int) WRITE), WRITE); }
    public long tryReadLock() { return stampIf(state.tryEnter((int) READ), READ); }
    public long tryWriteLock(long timeout, TimeUnit unit) throws InterruptedException { return stampIf(state.enter((int) WRITE, Deadline.after(timeout, unit)), WRITE); }
    public long tryReadLock(long timeout, TimeUnit unit) throws InterruptedException { return stampIf(state.enter((int) READ, Deadline.after(timeout, unit)), READ); }
    public long tryOptimisticRead() { synchronized (state) { return stampIf(!state.writing, OPTIMISTIC); } }
    public boolean validate(long stamp) { synchronized (state) { return stamp != 0 && (stamp & ~MODE) == state.version && state.writing == ((stamp & MODE) == WRITE); } }
    public void unlockWrite(long stamp) { state.release(stamp, WRITE); }
    public void unlockRead(long stamp) { state.release(stamp, READ); }
    public void unlock(long stamp) { state.release(stamp, (stamp & MODE) == WRITE ? WRITE : READ); }
    public boolean isWriteLocked() { return state.writing; }
    public boolean isReadLocked() { return state.readers > 0; }
    public int getReadLockCount() { return state.readers; }

    public long tryConvertToWriteLock(long stamp) {
        synchronized (state) {
            if (!validate(stamp) || state.readers != ((stamp & MODE) == READ ? 1 : 0)) return 0;
            state.readers = 0;
            state.writing = true;
            return state.version + WRITE;
        }
    }
}
