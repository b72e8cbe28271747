package java.util.concurrent;

import java.util.AbstractQueue;
import java.util.Collection;
import java.util.Iterator;

public class LinkedBlockingQueue<E> extends WaitingQueue<E> implements BlockingQueue<E> {
    /** Only for the footprint: the JDK's two locks, their conditions and its counter. */
    private final Object padding = new long[17];

    public LinkedBlockingQueue() { this(Integer.MAX_VALUE); }
    public LinkedBlockingQueue(int capacity) { super(new Chain<E>(), capacity); }

    public LinkedBlockingQueue(Collection<? extends E> source) {
        this();
        addAll(source);
    }

    private static final class Node<E> {
        E element;
        Node<E> next;
    }

    /** A singly linked list behind an empty node. */
    private static final class Chain<E> extends AbstractQueue<E> {
        private final Node<E> head = new Node<E>();
        private Node<E> tail = head;
        private int count;

        public int size() { return count; }
        public E peek() { return count == 0 ? null : head.next.element; }
        public E poll() { return count == 0 ? null : removeAfter(head); }

        public boolean offer(E element) {
            tail = tail.next = new Node<E>();
            tail.element = element;
            count++;
            return true;
        }

        private E removeAfter(Node<E> before) {
            Node<E> node = before.next;
            E element = node.element;
            before.next = node.next;
            if (node == tail) tail = before;
            // A dead node in the old generation must not keep young objects alive.
            node.element = null;
            node.next = null;
            count--;
            return element;
        }

        public Iterator<E> iterator() {
            return new Iterator<E>() {
                private Node<E> before, visited = head;

                public boolean hasNext() { return visited.next != null; }
                public E next() { return (visited = (before = visited).next).element; }
                public void remove() { removeAfter(visited = before); }
            };
        }
    }
}
