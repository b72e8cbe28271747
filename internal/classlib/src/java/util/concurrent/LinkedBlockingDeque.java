package java.util.concurrent;

import heaptest.Deadline;
import heaptest.DequeMethods;
import java.util.Deque;
import java.util.Iterator;
import java.util.LinkedList;

public class LinkedBlockingDeque<E> extends WaitingQueue<E> implements BlockingDeque<E>, DequeMethods<E> {
    public LinkedBlockingDeque() { this(Integer.MAX_VALUE); }
    public LinkedBlockingDeque(int capacity) { super(new LinkedList<E>(), capacity); }

    public LinkedBlockingDeque(java.util.Collection<? extends E> source) {
        this();
        addAll(source);
    }

    private Deque<E> deque() { return (Deque<E>) store; }

    // The far ends share the queue's methods, by moving an element afterwards, with the monitor still held.

    private boolean moveToFront(boolean added) {
        if (added) deque().addFirst(deque().pollLast());
        return added;
    }

    private E tradeForLast(E taken) {
        if (taken == null) return null;
        deque().addFirst(taken);
        return deque().pollLast();
    }

    public boolean offerFirst(E element) { synchronized (store) { return moveToFront(offer(element)); } }
    public void putFirst(E element) throws InterruptedException { synchronized (store) { moveToFront(giveBefore(element, Deadline.NEVER)); } }
    public boolean offerFirst(E element, long timeout, TimeUnit unit) throws InterruptedException { synchronized (store) { return moveToFront(offer(element, timeout, unit)); } }
    public E pollLast() { synchronized (store) { return tradeForLast(poll()); } }
    public E takeLast() throws InterruptedException { synchronized (store) { return tradeForLast(take()); } }
    public E pollLast(long timeout, TimeUnit unit) throws InterruptedException { synchronized (store) { return tradeForLast(poll(timeout, unit)); } }

    public boolean offerLast(E element, long timeout, TimeUnit unit) throws InterruptedException { return offer(element, timeout, unit); }
    public E pollFirst(long timeout, TimeUnit unit) throws InterruptedException { return poll(timeout, unit); }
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
