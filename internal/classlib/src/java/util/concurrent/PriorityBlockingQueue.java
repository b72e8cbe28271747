package java.util.concurrent;

import heaptest.BinaryHeap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.Iterator;
import java.util.Objects;
import java.util.SortedSet;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;

public class PriorityBlockingQueue<E> extends GuardedQueue<E> implements BlockingQueue<E> {
    private final ReentrantLock lock = new ReentrantLock();
    private final Condition notEmpty = lock.newCondition();
    private Comparator<? super E> comparator;
    private Object[] queue;
    private int size;
    private int allocationSpinLock; // these two only take their room
    private Object q;

    public PriorityBlockingQueue() { this(11, null); }
    public PriorityBlockingQueue(int capacity) { this(capacity, null); }

    public PriorityBlockingQueue(int capacity, Comparator<? super E> order) {
        queue = new Object[positive(capacity)];
        comparator = order;
    }

    public PriorityBlockingQueue(Collection<? extends E> source) {
        if (source instanceof SortedSet) comparator = ((SortedSet<E>) source).comparator();
        if (source instanceof PriorityBlockingQueue) comparator = ((PriorityBlockingQueue<E>) source).comparator;
        queue = source.toArray();
        size = queue.length;
        if (source.getClass() != ArrayList.class) queue = Arrays.copyOf(queue, size, Object[].class);
        for (Object element : queue) Objects.requireNonNull(element);
        for (int i = size / 2 - 1; i >= 0; i--) BinaryHeap.sink(queue, size, i, queue[i], comparator);
    }

    ReentrantLock lock() { return lock; }
    Condition notEmpty() { return notEmpty; }
    E first() { return size == 0 ? null : (E) queue[0]; }
    Object[] contents() { return Arrays.copyOf(queue, size); }
    public int size() { return size; }
    public Comparator<? super E> comparator() { return comparator; }
    public Iterator<E> iterator() { return new Itr(); }

    private final class Itr extends Snapshot {}

    boolean insert(E element, boolean atFront) {
        if (size == queue.length) queue = Arrays.copyOf(queue, size + (size < 64 ? size + 2 : size >> 1));
        BinaryHeap.rise(queue, size, comparator == null ? (Comparable<?>) element : element, comparator);
        size++;
        return true;
    }

    E extract(boolean atBack) {
        E least = first();
        if (least != null) BinaryHeap.remove(queue, size--, 0, comparator);
        return least;
    }

    boolean delete(Object element, boolean byIdentity) {
        for (int i = 0; i < size; i++) {
            if (!same(element, queue[i], byIdentity)) continue;
            BinaryHeap.remove(queue, size--, i, comparator);
            return true;
        }
        return false;
    }

    // It is never full, so these neither wait nor throw InterruptedException.
    public void put(E element) { offer(element); }
    public boolean offer(E element, long timeout, TimeUnit unit) { return offer(element); }
    public int remainingCapacity() { return Integer.MAX_VALUE; }

    // Declared again, so that a stack trace can tell the queues apart.
    public E take() throws InterruptedException { return super.take(); }
    public E poll(long timeout, TimeUnit unit) throws InterruptedException { return super.poll(timeout, unit); }
}
