package java.util.concurrent;

import heaptest.DequeMethods;
import java.util.Deque;
import java.util.Iterator;
import java.util.LinkedList;

public class LinkedBlockingDeque<E> extends WaitingQueue<E> implements BlockingDeque<E>, DequeMethods<E> {
    public LinkedBlockingDeque() { this(Integer.MAX_VALUE); }
    public LinkedBlockingDeque(int capacity) { super(new LinkedList<E>(), capacity); }

    private Deque<E> deque() { return (Deque<E>) store; }

    /** Turning the last element into the first, and back, lets the far end share the queue's methods. */
    public boolean offerFirst(E element) {
        synchronized (store) {
            if (!offer(element)) return false;
            deque().addFirst(deque().pollLast());
            return true;
        }
    }

    public E pollLast() {
        synchronized (store) {
            if (!store.isEmpty()) deque().addFirst(deque().pollLast());
            return poll();
        }
    }

    public void addFirst(E element) { if (!offerFirst(element)) throw new IllegalStateException("Deque full"); }
    public void addLast(E element) { if (!offer(element)) throw new IllegalStateException("Deque full"); }
    public boolean offerLast(E element) { return offer(element); }
    public void putLast(E element) throws InterruptedException { put(element); }
    public E takeFirst() throws InterruptedException { return take(); }
    public E pollFirst() { return poll(); }
    public E peekFirst() { return peek(); }
    public E peekLast() { synchronized (store) { return deque().peekLast(); } }
    public boolean removeLastOccurrence(Object element) { synchronized (store) { store.notifyAll(); return deque().removeLastOccurrence(element); } }
    public Iterator<E> descendingIterator() { return new LinkedList<E>(this).descendingIterator(); }
}
