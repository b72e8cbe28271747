package java.util.concurrent;

import java.util.Comparator;
import java.util.PriorityQueue;

public class PriorityBlockingQueue<E> extends WaitingQueue<E> implements BlockingQueue<E> {
    public PriorityBlockingQueue() { this(11, null); }
    public PriorityBlockingQueue(int capacity) { this(capacity, null); }
    public PriorityBlockingQueue(int capacity, Comparator<? super E> order) { super(new PriorityQueue<E>(capacity, order), Integer.MAX_VALUE); }

    public PriorityBlockingQueue(java.util.Collection<? extends E> source) {
        this();
        addAll(source);
    }

    public int remainingCapacity() { return Integer.MAX_VALUE; }

    // It is never full, so these neither wait nor throw InterruptedException.
    public void put(E element) { offer(element); }
    public boolean offer(E element, long timeout, TimeUnit unit) { return offer(element); }
}
