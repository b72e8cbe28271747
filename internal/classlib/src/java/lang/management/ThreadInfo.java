package java.lang.management;

import heaptest.Beans;

public class ThreadInfo {
    private final long id, ownerId;
    private final String name, ownerName;
    private final Thread.State state;
    private final boolean daemon;
    private final int priority;
    private final String lockName;
    private final StackTraceElement[] frames;

    ThreadInfo(Thread thread, int depth) {
        StackTraceElement[] all = thread.getStackTrace();
        frames = java.util.Arrays.copyOf(all, Math.min(depth, all.length));
        Thread owner = Beans.blocker(thread, true);
        id = thread.getId();
        name = thread.getName();
        state = thread.getState();
        priority = thread.getPriority();
        Object lock = Beans.contendedMonitor(thread);
        lockName = lock == null ? null : lock.getClass().getName() + "@" + Integer.toHexString(System.identityHashCode(lock));
        daemon = thread.isDaemon();
        ownerId = owner == null ? -1 : owner.getId();
        ownerName = owner == null ? null : owner.getName();
    }

    public long getThreadId() { return id; }
    public String getThreadName() { return name; }
    public Thread.State getThreadState() { return state; }
    public StackTraceElement[] getStackTrace() { return frames; }
    public boolean isDaemon() { return daemon; }
    public long getLockOwnerId() { return ownerId; }
    public String getLockOwnerName() { return ownerName; }

    public int getPriority() { return priority; }
    public boolean isSuspended() { return false; }

    public String getLockName() {
        if (state == Thread.State.WAITING || state == Thread.State.TIMED_WAITING) throw heaptest.VM.notSimulated("the name of the lock of a thread that is waiting, not blocked");
        return lockName;
    }
}
