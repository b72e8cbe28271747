package java.util.concurrent;

import heaptest.Deadline;
import java.util.LinkedList;

/** An element is in the store only while a taker is on its way to it, or its giver is waiting. */
public class SynchronousQueue<E> extends WaitingQueue<E> implements BlockingQueue<E> {
    public SynchronousQueue() { super(new LinkedList<E>(), 1); }
    public SynchronousQueue(boolean fair) { this(); }

    boolean hasRoom() { return store.size() < takers; }

    boolean giveBefore(E element, long deadline) throws InterruptedException {
        Deadline.checkInterrupt();
        synchronized (store) {
            if (offer(element)) return true;
            store.offer(element);
            givers++;
            try {
                while (store.contains(element)) if (!Deadline.await(store, deadline)) return false;
                return true;
            } finally {
                givers--;
                store.remove(element);
            }
        }
    }

    void wake() {
        if (givers > 0) store.notifyAll();
        else store.notify();
    }

    public int size() { return 0; }
    public int remainingCapacity() { return 0; }
    public E peek() { return null; }
    public boolean contains(Object element) { return false; }
    public boolean remove(Object element) { return false; }
    public Object[] toArray() { return new Object[0]; }
}
