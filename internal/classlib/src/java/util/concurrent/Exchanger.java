package java.util.concurrent;

public class Exchanger<V> {
    /** What a waiting thread has left; its partner puts something else in, and takes it off the table. */
    private Object[] offer;

    public synchronized V exchange(V mine) throws InterruptedException {
        Object[] slot = offer;
        if (slot != null) {
            V theirs = (V) slot[0];
            slot[0] = mine;
            offer = null;
            notifyAll();
            return theirs;
        }
        offer = slot = new Object[] {mine};
        try {
            while (offer == slot) wait();
        } finally {
            if (offer == slot) offer = null;
        }
        return (V) slot[0];
    }
}
