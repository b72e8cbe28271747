package java.util.concurrent;

import heaptest.Deadline;
import java.util.Collection;
import java.util.Iterator;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;

/** A singly linked list behind an empty node, with a lock for each end. A node that has left links to itself. */
public class LinkedBlockingQueue<E> extends Drainable<E> implements BlockingQueue<E> {
    static final class Node<E> {
        E item;
        Node<E> next;
    }

    private final int capacity;
    private final AtomicInteger count = new AtomicInteger();
    private final ReentrantLock takeLock = new ReentrantLock(), putLock = new ReentrantLock();
    private final Condition notEmpty = takeLock.newCondition(), notFull = putLock.newCondition();
    private Node<E> head = new Node<E>(), last = head;

    public LinkedBlockingQueue() { capacity = Integer.MAX_VALUE; }
    public LinkedBlockingQueue(int capacity) { this.capacity = positive(capacity); }

    public LinkedBlockingQueue(Collection<? extends E> source) {
        this();
        addAll(source);
    }

    private static void signal(ReentrantLock lock, Condition condition) {
        lock.lock();
        condition.signal();
        lock.unlock();
    }

    /** Called with the lock of its end, which it gives up. */
    private boolean append(E element) {
        int before = capacity;
        try {
            if (count.get() == capacity) return false;
            Node<E> node = new Node<E>();
            node.item = element;
            last = last.next = node;
            before = count.getAndIncrement();
            if (before + 1 < capacity && capacity != Integer.MAX_VALUE) notFull.signal();
        } finally {
            putLock.unlock();
        }
        if (before == 0) signal(takeLock, notEmpty);
        return true;
    }

    /** Likewise. */
    private E detach() {
        E element = null;
        int before = count.get();
        if (before > 0) {
            Node<E> old = head;
            head = old.next;
            old.next = old;
            element = head.item;
            head.item = null;
            before = count.getAndDecrement();
            if (before > 1) notEmpty.signal();
        }
        takeLock.unlock();
        if (before == capacity) signal(putLock, notFull);
        return element;
    }

    /** Takes a lock, and waits while the count has some value. The lock is held if it returns. */
    private void await(ReentrantLock lock, Condition condition, int blocking, long deadline) throws InterruptedException {
        lock.lockInterruptibly();
        try {
            while (count.get() == blocking && Deadline.awaitSignal(condition, deadline)) continue;
        } catch (Throwable failure) {
            lock.unlock();
            throw failure;
        }
    }

    public boolean offer(E element) {
        if (element == null) throw new NullPointerException();
        putLock.lock();
        return append(element);
    }

    public void put(E element) throws InterruptedException {
        Objects.requireNonNull(element);
        await(putLock, notFull, capacity, Deadline.NEVER);
        append(element);
    }

    public boolean offer(E element, long timeout, TimeUnit unit) throws InterruptedException {
        Objects.requireNonNull(element);
        await(putLock, notFull, capacity, Deadline.after(timeout, unit));
        return append(element);
    }

    public E poll() {
        takeLock.lock();
        return detach();
    }

    public E take() throws InterruptedException {
        await(takeLock, notEmpty, 0, Deadline.NEVER);
        return detach();
    }

    public E poll(long timeout, TimeUnit unit) throws InterruptedException {
        await(takeLock, notEmpty, 0, Deadline.after(timeout, unit));
        return detach();
    }

    public int size() { return count.get(); }
    public int remainingCapacity() { return capacity - count.get(); }
    public E peek() { return head.next == null ? null : head.next.item; }
    public Iterator<E> iterator() { return new Itr().advance(); }

    /** Removes the first node that is the given one, or has an equal element, searching on from a hint. Returns the node before it. */
    private Node<E> unlink(Node<E> hint, Node<E> wanted, Object element) {
        putLock.lock();
        takeLock.lock();
        try {
            for (Node<E> before = hint == null || hint.item == null ? head : hint, node; (node = before.next) != null; before = node) {
                if (wanted != null ? node != wanted : !element.equals(node.item)) continue;
                node.item = null;
                before.next = node.next;
                if (last == node) last = before;
                if (count.getAndDecrement() == capacity) notFull.signal();
                return before;
            }
            return null;
        } finally {
            takeLock.unlock();
            putLock.unlock();
        }
    }

    public boolean remove(Object element) { return element != null && unlink(null, null, element) != null; }

    private final class Itr extends NodeWalk<Node<E>, E> {
        private Node<E> ancestor;

        Node<E> after(Node<E> node) { return node == null || node.next == node ? head.next : node.next; }
        E itemOf(Node<E> node) { return node.item; }
        void unlink(Node<E> node) { if (node.item != null) ancestor = LinkedBlockingQueue.this.unlink(ancestor, node, null); }
    }

    public Object[] toArray() {
        putLock.lock();
        takeLock.lock();
        try {
            Object[] all = new Object[count.get()];
            int i = 0;
            for (Node<E> node = head.next; node != null; node = node.next) all[i++] = node.item;
            return all;
        } finally {
            takeLock.unlock();
            putLock.unlock();
        }
    }
}
