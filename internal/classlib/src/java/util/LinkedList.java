package java.util;

import heaptest.DequeMethods;
import java.io.Serializable;

public class LinkedList<E> extends AbstractSequentialList<E> implements List<E>, Deque<E>, DequeMethods<E>, Cloneable, Serializable {
    private static final class Node<E> {
        E item;
        Node<E> next, prev;
    }

    private Node<E> first, last;
    private int size;

    public LinkedList() {}
    public LinkedList(Collection<? extends E> source) { addAll(source); }

    /** A null successor stands for the end. */
    private void link(E element, Node<E> successor) {
        Node<E> node = new Node<E>(), predecessor = successor == null ? last : successor.prev;
        node.item = element;
        node.prev = predecessor;
        node.next = successor;
        if (predecessor == null) first = node;
        else predecessor.next = node;
        if (successor == null) last = node;
        else successor.prev = node;
        size++;
        modCount++;
    }

    private E unlink(Node<E> node) {
        if (node.prev == null) first = node.next;
        else node.prev.next = node.next;
        if (node.next == null) last = node.prev;
        else node.next.prev = node.prev;
        E element = node.item;
        // A dead node in the old generation must not keep young ones alive.
        node.item = null;
        node.next = node.prev = null;
        size--;
        modCount++;
        return element;
    }

    private Node<E> nodeAt(int index) {
        if (index < 0 || index >= size) throw outOfRange(index, size);
        Node<E> node;
        if (index < size >> 1) for (node = first; index > 0; index--) node = node.next;
        else for (node = last; ++index < size; ) node = node.prev;
        return node;
    }

    public int size() { return size; }
    public boolean isEmpty() { return size == 0; }
    public E get(int index) { return nodeAt(index).item; }
    public E remove(int index) { return unlink(nodeAt(index)); }
    public void add(int index, E element) { link(element, index == size ? null : nodeAt(index)); }
    public boolean addAll(Collection<? extends E> c) { return addAll(size, c); }
    public void addFirst(E element) { link(element, first); }
    public void addLast(E element) { link(element, null); }
    public E peekFirst() { return first == null ? null : first.item; }
    public E peekLast() { return last == null ? null : last.item; }
    public E pollFirst() { return first == null ? null : unlink(first); }
    public E pollLast() { return last == null ? null : unlink(last); }

    public E getFirst() { return DequeMethods.super.getFirst(); }
    public E getLast() { return DequeMethods.super.getLast(); }
    public E removeFirst() { return DequeMethods.super.removeFirst(); }
    public E removeLast() { return DequeMethods.super.removeLast(); }
    public LinkedList<E> reversed() { return new LinkedList$ReverseOrderLinkedListView<E>(this); }

    public boolean add(E element) {
        link(element, null);
        return true;
    }

    public E set(int index, E element) {
        Node<E> node = nodeAt(index);
        E old = node.item;
        node.item = element;
        return old;
    }

    public Spliterator<E> spliterator() { return Spliterators.spliterator(this, Spliterator.ORDERED); }
    public <T> T[] toArray(T[] target) { return copyTo(target.length < size ? (T[]) Arrays.blankLike(target, size) : target); }
    public Object[] toArray() { return copyTo(new Object[size]); }
    public boolean contains(Object element) { return find(element) != null; }

    private <T> T[] copyTo(T[] target) {
        int count = 0;
        for (Node<E> node = first; node != null; node = node.next) target[count++] = (T) node.item;
        if (count < target.length) target[count] = null;
        return target;
    }

    private Node<E> find(Object element) {
        Node<E> node = first;
        while (node != null && !(element == null ? node.item == null : element.equals(node.item))) node = node.next;
        return node;
    }

    public boolean remove(Object element) {
        Node<E> node = find(element);
        if (node != null) unlink(node);
        return node != null;
    }

    public boolean addAll(int index, Collection<? extends E> c) {
        Node<E> successor = index == size ? null : nodeAt(index);
        Object[] added = c.toArray();
        for (Object element : added) link((E) element, successor);
        return added.length > 0;
    }

    public void clear() {
        while (first != null) unlink(first);
    }

    public Object clone() {
        try {
            LinkedList<E> copy = (LinkedList<E>) super.clone();
            copy.first = copy.last = null;
            copy.size = 0;
            copy.addAll(this);
            return copy;
        } catch (CloneNotSupportedException e) {
            throw new InternalError();
        }
    }

    public ListIterator<E> listIterator(int index) { return new ListItr(index); }

    public Iterator<E> descendingIterator() {
        ListIterator<E> backwards = new ListItr(size);
        return new Iterator<E>() {
            public boolean hasNext() { return backwards.hasPrevious(); }
            public E next() { return backwards.previous(); }
            public void remove() { backwards.remove(); }
        };
    }

    private final class ListItr implements ListIterator<E> {
        private Node<E> next, lastReturned;
        private int nextIndex;
        private int expectedModCount = modCount;

        ListItr(int index) {
            next = index == size ? null : nodeAt(index);
            nextIndex = index;
        }

        public boolean hasNext() { return nextIndex < size; }
        public boolean hasPrevious() { return nextIndex > 0; }
        public int nextIndex() { return nextIndex; }
        public int previousIndex() { return nextIndex - 1; }

        public E next() {
            if (expectedModCount != modCount) throw new ConcurrentModificationException();
            if (next == null) throw new NoSuchElementException();
            lastReturned = next;
            next = next.next;
            nextIndex++;
            return lastReturned.item;
        }

        public E previous() {
            checkVersion();
            if (nextIndex == 0) throw new NoSuchElementException();
            lastReturned = next = next == null ? last : next.prev;
            nextIndex--;
            return lastReturned.item;
        }

        public void remove() {
            checkVersion();
            if (lastReturned == null) throw new IllegalStateException();
            if (lastReturned == next) next = next.next;
            else nextIndex--;
            unlink(lastReturned);
            lastReturned = null;
            expectedModCount++;
        }

        public void set(E element) {
            if (lastReturned == null) throw new IllegalStateException();
            checkVersion();
            lastReturned.item = element;
        }

        public void add(E element) {
            checkVersion();
            link(element, next);
            lastReturned = null;
            nextIndex++;
            expectedModCount++;
        }

        private void checkVersion() {
            if (expectedModCount != modCount) throw new ConcurrentModificationException();
        }
    }
}
