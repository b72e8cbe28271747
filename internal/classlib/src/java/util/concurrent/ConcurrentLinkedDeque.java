package java.util.concurrent;

import java.util.Collection;
import java.util.Deque;
import java.util.Iterator;
import java.util.LinkedList;
import java.util.Objects;

public class ConcurrentLinkedDeque<E> extends GuardedQueue<E> implements heaptest.DequeMethods<E> {
    public ConcurrentLinkedDeque() { super(new LinkedList<E>()); }
    public ConcurrentLinkedDeque(Collection<? extends E> source) { super(new LinkedList<E>(source)); }

    private Deque<E> deque() { return (Deque<E>) store; }

    public void addFirst(E element) { synchronized (store) { deque().addFirst(Objects.requireNonNull(element)); } }
    public void addLast(E element) { offer(element); }
    public E pollFirst() { return poll(); }
    public E pollLast() { synchronized (store) { return deque().pollLast(); } }
    public E peekFirst() { return peek(); }
    public E peekLast() { synchronized (store) { return deque().peekLast(); } }
    public boolean removeLastOccurrence(Object element) { synchronized (store) { return deque().removeLastOccurrence(element); } }
    public Iterator<E> descendingIterator() { return new LinkedList<E>(this).descendingIterator(); }
}
