package java.util.concurrent;

import heaptest.Deadline;
import java.util.PriorityQueue;

public class DelayQueue<E extends Delayed> extends WaitingQueue<E> implements BlockingQueue<E> {
    public DelayQueue() { super(new PriorityQueue<E>(), Integer.MAX_VALUE); }

    long ripeAt() { return store.isEmpty() ? Deadline.NEVER : Deadline.after(store.peek().getDelay(TimeUnit.NANOSECONDS)); }

    /** Every taker may have to wake earlier than it planned. */
    void wake() { store.notifyAll(); }

    public int remainingCapacity() { return Integer.MAX_VALUE; }
    public void clear() { synchronized (store) { store.clear(); } }

    public E poll() {
        synchronized (store) {
            return store.isEmpty() || store.peek().getDelay(TimeUnit.NANOSECONDS) > 0 ? null : store.poll();
        }
    }

    // It is never full, so these neither wait nor throw InterruptedException.
    public void put(E element) { offer(element); }
    public boolean offer(E element, long timeout, TimeUnit unit) { return offer(element); }

    public DelayQueue(java.util.Collection<? extends E> elements) {
        this();
        addAll(elements);
    }
}
