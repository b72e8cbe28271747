package java.util.concurrent.locks;

import heaptest.Deadline;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.concurrent.TimeUnit;

public class LockSupport {
    /** Each thread's permit, which is also the monitor that it parks on. */
    private static final Map<Thread, boolean[]> PERMITS = new WeakHashMap<Thread, boolean[]>();

    private LockSupport() {}

    private static synchronized boolean[] permitOf(Thread thread) {
        if (!PERMITS.containsKey(thread)) PERMITS.put(thread, new boolean[1]);
        return PERMITS.get(thread);
    }

    public static void unpark(Thread thread) {
        if (thread == null || !thread.isAlive()) return;
        boolean[] permit = permitOf(thread);
        synchronized (permit) {
            permit[0] = true;
            permit.notify();
        }
    }

    private static void parkBefore(long deadline) {
        boolean[] permit = permitOf(Thread.currentThread());
        synchronized (permit) {
            try {
                if (!permit[0]) Deadline.await(permit, deadline);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
            permit[0] = false;
        }
    }

    public static void park() { parkBefore(Deadline.NEVER); }
    public static void park(Object blocker) { park(); }
    public static void parkNanos(long nanos) { parkBefore(Deadline.after(nanos)); }
    public static void parkNanos(Object blocker, long nanos) { parkNanos(nanos); }
    public static void parkUntil(long millis) { parkBefore(Deadline.after(millis - System.currentTimeMillis(), TimeUnit.MILLISECONDS)); }
}
