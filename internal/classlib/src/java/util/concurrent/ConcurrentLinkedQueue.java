package java.util.concurrent;

import java.io.Serializable;
import java.util.AbstractQueue;
import java.util.Collection;
import java.util.Iterator;
import java.util.Objects;
import java.util.Queue;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Predicate;

/**
 * A singly linked list whose head and tail may each lag by a node. A removed element leaves a dead node, and a node
 * that the head has passed links to itself. Threads change only at a call or at the turn of a loop.
 */
public class ConcurrentLinkedQueue<E> extends AbstractQueue<E> implements Queue<E>, Serializable {
    static final class Node<E> {
        E item;
        Node<E> next;
    }

    private Node<E> head, tail;

    public ConcurrentLinkedQueue() { head = tail = new Node<E>(); }

    public ConcurrentLinkedQueue(Collection<? extends E> source) {
        for (E element : source) {
            Node<E> node = new Node<E>();
            node.item = Objects.requireNonNull(element);
            tail = tail == null ? (head = node) : (tail.next = node);
        }
        if (head == null) head = tail = new Node<E>();
    }

    public boolean offer(E element) {
        if (element == null) throw new NullPointerException();
        Node<E> node = new Node<E>(), end = tail;
        node.item = element;
        while (end.next != null) end = end.next == end ? head : end.next;
        end.next = node;
        if (end != tail) tail = node;
        return true;
    }

    private E first(boolean taking) {
        Node<E> node = head, start = node;
        while (node.item == null && node.next != null) node = node.next == node ? (start = head) : node.next;
        E element = node.item;
        if (taking) node.item = null;
        if (node != start && start == head) {
            head = taking && element != null && node.next != null ? node.next : node;
            start.next = start;
        }
        return element;
    }

    public E poll() { return first(true); }
    public E peek() { return first(false); }
    public boolean isEmpty() { return peek() == null; }
    public Iterator<E> iterator() { return new Itr().advance(); }
    public Spliterator<E> spliterator() { return Spliterators.spliterator(this, Spliterator.ORDERED | Spliterator.NONNULL | Spliterator.CONCURRENT); }

    /** The next node, after unlinking any dead ones but the last. */
    private Node<E> next(Node<E> node) {
        while (node.next != null && node.next != node && node.next.item == null && node.next.next != null && node.next.next != node.next) node.next = node.next.next;
        return node.next == node ? head : node.next;
    }

    public int size() {
        peek();
        int count = 0;
        for (Node<E> node = head; node != null; node = node.next == node ? head : node.next) if (node.item != null) count++;
        return count;
    }

    public boolean remove(Object element) {
        if (element == null || peek() == null) return false;
        for (Node<E> before = null, node = head; node != null; ) {
            E item = node.item;
            if (item != null && element.equals(item) && node.item == item) {
                node.item = null;
                if (before != null && before.next == node && node.next != null && node.next != node) before.next = node.next;
                return true;
            }
            before = node;
            //#if Library.QueueRemovalUnlinks
            node = next(node);
            //#else
            node = node.next == node ? head : node.next;
            //#endif
        }
        return false;
    }

    private final class Itr extends NodeWalk<Node<E>, E> {
        Node<E> after(Node<E> node) { return node != null ? ConcurrentLinkedQueue.this.next(node) : peek() == null ? null : head; }
        E itemOf(Node<E> node) { return node.item; }
        void unlink(Node<E> node) { node.item = null; }
    }

    //#if Library.QueuesWalkInPlace
    public boolean removeIf(Predicate<? super E> unwanted) {
        boolean changed = super.removeIf(unwanted);
        for (Node<E> node = head; node != null; ) node = next(node);
        return changed;
    }
    //#endif

    public Object[] toArray() {
        java.util.ArrayList<E> all = new java.util.ArrayList<E>();
        for (Node<E> node = head; node != null; node = node.next == node ? head : node.next) if (node.item != null) all.add(node.item);
        return all.toArray();
    }

    //#if Library.QueuesWalkInPlace
    public void forEach(java.util.function.Consumer<? super E> action) {
        java.util.Objects.requireNonNull(action);
        for (Node<E> node = head; node != null; node = node.next == node ? head : node.next) if (node.item != null) action.accept(node.item);
    }
    //#endif
}
