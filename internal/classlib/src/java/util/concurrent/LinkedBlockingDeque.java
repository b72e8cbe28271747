package java.util.concurrent;

import heaptest.Deadline;
import heaptest.DequeMethods;
import java.util.Collection;
import java.util.Iterator;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;

public class LinkedBlockingDeque<E> extends GuardedQueue<E> implements BlockingDeque<E>, DequeMethods<E> {
    /** One that has left from an end links to itself. */
    static final class Node<E> {
        E item;
        Node<E> prev, next;
    }

    private final int capacity;
    private final ReentrantLock lock = new ReentrantLock();
    private final Condition notEmpty = lock.newCondition(), notFull = lock.newCondition();
    private Node<E> first, last;
    private int count;

    public LinkedBlockingDeque() { this(Integer.MAX_VALUE); }
    public LinkedBlockingDeque(int capacity) { this.capacity = positive(capacity); }

    public LinkedBlockingDeque(Collection<? extends E> source) {
        this();
        addAll(source);
    }

    ReentrantLock lock() { return lock; }
    Condition notEmpty() { return notEmpty; }
    Condition notFull() { return notFull; }
    E first() { return first == null ? null : first.item; }
    E extract(boolean atBack) { return count == 0 ? null : unlink(atBack ? last : first); }

    boolean insert(E element, boolean atFront) {
        if (count == capacity) return false;
        Node<E> node = new Node<E>();
        node.item = element;
        if (count++ == 0) first = last = node;
        else if (atFront) (node.next = first).prev = first = node;
        else (node.prev = last).next = last = node;
        return true;
    }

    private E unlink(Node<E> node) {
        Node<E> before = node.prev, after = node.next;
        if (before == null) first = after;
        else before.next = after;
        if (after == null) last = before;
        else after.prev = before;
        if (before == null) node.next = node;
        if (after == null) node.prev = node;
        E element = node.item;
        node.item = null;
        count--;
        return element;
    }

    Object[] contents() {
        Object[] all = new Object[count];
        int at = 0;
        for (Node<E> node = first; node != null; node = node.next) all[at++] = node.item;
        return all;
    }

    /** It is also given a node, to delete just that. */
    boolean delete(Object element, boolean isNode) {
        Node<E> node = isNode ? (Node<E>) element : first;
        while (!isNode && node != null && !element.equals(node.item)) node = node.next;
        return node != null && node.item != null && unlink(node) != null;
    }

    public int size() { return count; }
    public int remainingCapacity() { return capacity - count; }
    public boolean offerFirst(E element) { return give(element, true); }
    public boolean offerLast(E element) { return give(element, false); }
    public void addFirst(E element) { if (!offerFirst(element)) throw new IllegalStateException("Deque full"); }
    public void addLast(E element) { if (!offerLast(element)) throw new IllegalStateException("Deque full"); }
    public void putFirst(E element) throws InterruptedException { give(element, true, Deadline.NEVER); }
    public void putLast(E element) throws InterruptedException { give(element, false, Deadline.NEVER); }
    public boolean offerFirst(E element, long timeout, TimeUnit unit) throws InterruptedException { return give(element, true, Deadline.after(timeout, unit)); }
    public boolean offerLast(E element, long timeout, TimeUnit unit) throws InterruptedException { return give(element, false, Deadline.after(timeout, unit)); }
    public E pollFirst() { return take(false); }
    public E pollLast() { return take(true); }
    public E takeFirst() throws InterruptedException { return take(false, Deadline.NEVER); }
    public E takeLast() throws InterruptedException { return take(true, Deadline.NEVER); }
    public E pollFirst(long timeout, TimeUnit unit) throws InterruptedException { return take(false, Deadline.after(timeout, unit)); }
    public E pollLast(long timeout, TimeUnit unit) throws InterruptedException { return take(true, Deadline.after(timeout, unit)); }
    public E peekFirst() { return peek(); }
    public E peekLast() { return last == null ? null : last.item; }
    public Iterator<E> iterator() { return new Itr().advance(); }

    public boolean add(E element) {
        addLast(element);
        return true;
    }

    public Iterator<E> descendingIterator() {
        return new Itr() {
            Node<E> after(Node<E> node) { return node == null || node.prev == node ? last : node.prev; }
        }.advance();
    }

    private class Itr extends NodeWalk<Node<E>, E> {
        Node<E> after(Node<E> node) { return node == null || node.next == node ? first : node.next; }
        E itemOf(Node<E> node) { return node.item; }
        void unlink(Node<E> node) { LinkedBlockingDeque.this.remove(node, true); }
    }

    // Declared again, so that a stack trace can tell the queues apart.
    public E take() throws InterruptedException { return super.take(); }
    public E poll(long timeout, TimeUnit unit) throws InterruptedException { return super.poll(timeout, unit); }
    public void put(E element) throws InterruptedException { super.put(element); }
    public boolean offer(E element, long timeout, TimeUnit unit) throws InterruptedException { return super.offer(element, timeout, unit); }
}
