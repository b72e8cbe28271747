package java.util.concurrent;

import heaptest.DequeMethods;
import java.io.Serializable;
import java.util.AbstractCollection;
import java.util.Collection;
import java.util.Deque;
import java.util.Iterator;
import java.util.Objects;
import java.util.Spliterator;
import java.util.Spliterators;

/** A doubly linked list that always has a node, so a dead one may stay at either end. Threads change only at a call or at the turn of a loop. */
public class ConcurrentLinkedDeque<E> extends AbstractCollection<E> implements Deque<E>, DequeMethods<E>, Serializable {
    static final class Node<E> {
        E item;
        Node<E> prev, next;
    }

    private Node<E> head = new Node<E>(), tail = head;

    public ConcurrentLinkedDeque() {}

    public ConcurrentLinkedDeque(Collection<? extends E> source) {
        for (E element : source) {
            if (head.item == null) head.item = Objects.requireNonNull(element);
            else addLast(element);
        }
    }

    private void link(E element, boolean atFront) {
        if (element == null) throw new NullPointerException();
        Node<E> node = new Node<E>();
        node.item = element;
        Node<E> old = atFront ? head : tail;
        if (atFront) (node.next = old).prev = head = node;
        else (node.prev = old).next = tail = node;
        if (old.item == null) tidy(old);
    }

    private E end(boolean back, boolean taking) {
        Node<E> node = back ? tail : head;
        while (node != null && node.item == null) node = node == (back ? node.prev : node.next) ? (back ? tail : head) : back ? node.prev : node.next;
        if (node == null) return null;
        E element = node.item;
        if (!taking) return element;
        node.item = null;
        tidy(node);
        return element;
    }

    /** Unlinks a dead node, unless it is at an end. One that was next to a dead end links to itself, so as to hold no others. */
    private void tidy(Node<E> node) {
        Node<E> before = node.prev, after = node.next;
        if (before == null || after == null || before == node || after == node || before.next != node) return;
        before.next = after;
        after.prev = before;
        if (before == head && before.item == null) node.next = node;
        if (after == tail && after.item == null) node.prev = node;
    }

    public void addFirst(E element) { link(element, true); }
    public void addLast(E element) { link(element, false); }
    public boolean add(E element) { return offerLast(element); }
    public E peekFirst() { return end(false, false); }
    public E peekLast() { return end(true, false); }
    public E pollFirst() { return end(false, true); }
    public E pollLast() { return end(true, true); }
    public boolean isEmpty() { return peekFirst() == null; }
    public void clear() { while (pollFirst() != null) continue; }
    public Iterator<E> iterator() { return new Itr().advance(); }
    public Spliterator<E> spliterator() { return Spliterators.spliterator(this, Spliterator.ORDERED | Spliterator.NONNULL | Spliterator.CONCURRENT); }

    /** Another thread may take the element while it is being compared. */
    private boolean remove(Object wanted, boolean back) {
        Objects.requireNonNull(wanted);
        for (Node<E> node = back ? tail : head, following; node != null; node = following == node ? (back ? tail : head) : following) {
            E item = node.item;
            if (item != null && wanted.equals(item) && node.item == item) {
                node.item = null;
                tidy(node);
                return true;
            }
            following = back ? node.prev : node.next;
        }
        return false;
    }

    public boolean remove(Object wanted) { return remove(wanted, false); }
    public boolean removeLastOccurrence(Object wanted) { return remove(wanted, true); }

    public int size() {
        int count = 0;
        for (Node<E> node = head; node != null; node = node.next == node ? head : node.next) if (node.item != null) count++;
        return count;
    }

    public Iterator<E> descendingIterator() {
        return new Itr() {
            Node<E> after(Node<E> node) { return node == null || node.prev == node ? tail : node.prev; }
        }.advance();
    }

    private class Itr extends NodeWalk<Node<E>, E> {
        Node<E> after(Node<E> node) { return node == null || node.next == node ? head : node.next; }
        E itemOf(Node<E> node) { return node.item; }

        void unlink(Node<E> node) {
            node.item = null;
            tidy(node);
        }
    }
}
