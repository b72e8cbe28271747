package java.util;

import heaptest.DequeMethods;
import java.io.Serializable;

public class LinkedList<E> extends AbstractList<E> implements List<E>, Deque<E>, DequeMethods<E>, Cloneable, Serializable {
    private static final class Node<E> {
        E element;
        Node<E> next, previous;
    }

    private Node<E> head, tail;
    private int count;

    public LinkedList() {}
    public LinkedList(Collection<? extends E> source) { addAll(source); }

    /** A null successor stands for the end. */
    private void link(E element, Node<E> successor) {
        Node<E> node = new Node<E>(), predecessor = successor == null ? tail : successor.previous;
        node.element = element;
        node.previous = predecessor;
        node.next = successor;
        if (predecessor == null) head = node;
        else predecessor.next = node;
        if (successor == null) tail = node;
        else successor.previous = node;
        count++;
        modCount++;
    }

    private E unlink(Node<E> node) {
        if (node.previous == null) head = node.next;
        else node.previous.next = node.next;
        if (node.next == null) tail = node.previous;
        else node.next.previous = node.previous;
        E element = node.element;
        // A dead node in the old generation must not keep young ones alive.
        node.element = null;
        node.next = node.previous = null;
        count--;
        modCount++;
        return element;
    }

    private Node<E> nodeAt(int index) {
        if (index < 0 || index >= count) throw outOfRange(index, count);
        Node<E> node;
        if (index < count >> 1) for (node = head; index > 0; index--) node = node.next;
        else for (node = tail; ++index < count; ) node = node.previous;
        return node;
    }

    public int size() { return count; }
    public boolean isEmpty() { return count == 0; }
    public E get(int index) { return nodeAt(index).element; }
    public E remove(int index) { return unlink(nodeAt(index)); }
    public void add(int index, E element) { link(element, index == count ? null : nodeAt(index)); }
    public boolean addAll(Collection<? extends E> others) { return addAll(count, others); }
    public void addFirst(E element) { link(element, head); }
    public void addLast(E element) { link(element, null); }
    public E peekFirst() { return head == null ? null : head.element; }
    public E peekLast() { return tail == null ? null : tail.element; }
    public E pollFirst() { return head == null ? null : unlink(head); }
    public E pollLast() { return tail == null ? null : unlink(tail); }

    public boolean add(E element) {
        link(element, null);
        return true;
    }

    public E set(int index, E element) {
        Node<E> node = nodeAt(index);
        E old = node.element;
        node.element = element;
        return old;
    }

    public void clear() {
        while (head != null) unlink(head);
    }

    public Object clone() {
        try {
            LinkedList<E> copy = (LinkedList<E>) super.clone();
            copy.head = copy.tail = null;
            copy.count = 0;
            copy.addAll(this);
            return copy;
        } catch (CloneNotSupportedException e) {
            throw new InternalError();
        }
    }

    public ListIterator<E> listIterator(int index) { return new ListItr(index); }

    public Iterator<E> descendingIterator() {
        ListIterator<E> backwards = new ListItr(count);
        return new Iterator<E>() {
            public boolean hasNext() { return backwards.hasPrevious(); }
            public E next() { return backwards.previous(); }
            public void remove() { backwards.remove(); }
        };
    }

    private final class ListItr implements ListIterator<E> {
        private Node<E> ahead, visited;
        private int position;
        private int version = modCount;

        ListItr(int index) {
            ahead = index == count ? null : nodeAt(index);
            position = index;
        }

        public boolean hasNext() { return position < count; }
        public boolean hasPrevious() { return position > 0; }
        public int nextIndex() { return position; }
        public int previousIndex() { return position - 1; }

        public E next() {
            if (version != modCount) throw new ConcurrentModificationException();
            if (ahead == null) throw new NoSuchElementException();
            visited = ahead;
            ahead = ahead.next;
            position++;
            return visited.element;
        }

        public E previous() {
            checkVersion();
            if (position == 0) throw new NoSuchElementException();
            visited = ahead = ahead == null ? tail : ahead.previous;
            position--;
            return visited.element;
        }

        public void remove() {
            checkVersion();
            if (visited == null) throw new IllegalStateException();
            if (visited == ahead) ahead = ahead.next;
            else position--;
            unlink(visited);
            visited = null;
            version++;
        }

        public void set(E element) {
            if (visited == null) throw new IllegalStateException();
            checkVersion();
            visited.element = element;
        }

        public void add(E element) {
            checkVersion();
            link(element, ahead);
            visited = null;
            position++;
            version++;
        }

        private void checkVersion() {
            if (version != modCount) throw new ConcurrentModificationException();
        }
    }
}
