package java.util.concurrent;

import java.util.Collection;
import java.util.Iterator;
import java.util.PriorityQueue;

public class DelayQueue<E extends Delayed> extends RipeningQueue<E> implements BlockingQueue<E> {
    private final PriorityQueue<E> q = new PriorityQueue<E>();

    public DelayQueue() {}
    public DelayQueue(Collection<? extends E> elements) { addAll(elements); }

    void push(E element) { q.offer(element); }
    E pop() { return q.poll(); }
    E first() { return q.peek(); }
    Object[] contents() { return q.toArray(); }
    public int size() { return q.size(); }

    boolean delete(Object element, boolean byIdentity) {
        for (Iterator<E> it = q.iterator(); it.hasNext(); ) {
            if (!same(element, it.next(), byIdentity)) continue;
            it.remove();
            return true;
        }
        return false;
    }

    // Declared again, so that a stack trace can tell the queues apart.
    public E take() throws InterruptedException { return super.take(); }
    public E poll(long timeout, TimeUnit unit) throws InterruptedException { return super.poll(timeout, unit); }
}
