package java.util.concurrent;

import heaptest.Deadline;

public class CountDownLatch {
    /** The count, and the monitor. */
    private final int[] count;

    public CountDownLatch(int count) {
        if (count < 0) throw new IllegalArgumentException("count < 0");
        this.count = new int[] {count};
    }

    private boolean awaitUntil(long deadline) throws InterruptedException {
        Deadline.checkInterrupt();
        synchronized (count) {
            while (count[0] > 0) if (!Deadline.await(count, deadline)) return false;
        }
        return true;
    }

    public void countDown() {
        synchronized (count) {
            if (count[0] > 0 && --count[0] == 0) count.notifyAll();
        }
    }

    public void await() throws InterruptedException { awaitUntil(Deadline.NEVER); }
    public boolean await(long timeout, TimeUnit unit) throws InterruptedException { return awaitUntil(Deadline.after(timeout, unit)); }
    public long getCount() { return count[0]; }
    public String toString() { return super.toString() + "[Count = " + count[0] + "]"; }
}
