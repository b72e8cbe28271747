package java.util.concurrent;

import heaptest.Deadline;

public class Exchanger<V> {
    /** What a waiting thread has left; its partner puts something else in, and takes it off the table. */
    private Object[] offer;
    // These, for contention, only take their room.
    private final Object participant = new ThreadLocal<Object>();
    private Object arena;
    private int bound;

    public V exchange(V mine) throws InterruptedException { return (V) meet(mine, Deadline.NEVER)[0]; }

    public V exchange(V mine, long timeout, TimeUnit unit) throws InterruptedException, TimeoutException {
        Object[] theirs = meet(mine, Deadline.after(timeout, unit));
        if (theirs == null) throw new TimeoutException();
        return (V) theirs[0];
    }

    /** The partner's value, or null if none came in time. */
    private synchronized Object[] meet(V mine, long deadline) throws InterruptedException {
        Object[] slot = offer;
        if (slot != null) {
            Object[] theirs = {slot[0]};
            slot[0] = mine;
            offer = null;
            notifyAll();
            return theirs;
        }
        offer = slot = new Object[] {mine};
        try {
            while (offer == slot) if (!Deadline.await(this, deadline)) return null;
        } finally {
            if (offer == slot) offer = null;
        }
        return slot;
    }
}
