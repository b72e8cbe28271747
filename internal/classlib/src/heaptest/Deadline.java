package heaptest;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.LockSupport;

/** Waiting until a value of System.nanoTime. */
public final class Deadline {
    public static final long NEVER = Long.MAX_VALUE;

    private Deadline() {}

    public static long after(long timeout, TimeUnit unit) { return after(unit.toNanos(timeout)); }
    public static long after(long nanos) { return System.nanoTime() + Math.max(Math.min(nanos, NEVER / 2), 0); }

    /** Waits once, on a monitor that the caller holds. It returns false, at once, if the deadline has passed. */
    public static boolean await(Object monitor, long deadline) throws InterruptedException {
        if (deadline == NEVER) {
            monitor.wait();
            return true;
        }
        long left = deadline - System.nanoTime();
        if (left > 0) monitor.wait((left + 999_999) / 1_000_000);
        return left > 0;
    }

    public static void checkInterrupt() throws InterruptedException {
        if (Thread.interrupted()) throw new InterruptedException();
    }

    /** Parks once. It returns false, at once, if the deadline has passed. */
    public static boolean park(Object blocker, long deadline) {
        long left = deadline == NEVER ? 1 : deadline - System.nanoTime();
        if (deadline == NEVER) LockSupport.park(blocker);
        else LockSupport.parkNanos(blocker, left);
        return left > 0;
    }

    /** The same on a condition, whose lock the caller holds. */
    public static boolean awaitSignal(Condition condition, long deadline) throws InterruptedException {
        long left = deadline == NEVER ? 1 : deadline - System.nanoTime();
        if (deadline == NEVER) condition.await();
        else if (left > 0) condition.awaitNanos(left);
        return left > 0;
    }

    /** A timeout that was given in two parts, rounded up. */
    public static long millis(long millis, int nanos) {
        VM.checkTimeout(millis);
        if (nanos < 0 || nanos > 999999) throw new IllegalArgumentException("nanosecond timeout value out of range");
        return nanos > 0 && millis < Long.MAX_VALUE ? millis + 1 : millis;
    }
}
