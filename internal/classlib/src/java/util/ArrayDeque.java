package java.util;

import heaptest.DequeMethods;
import heaptest.Maps;
import java.io.Serializable;
import java.util.function.Consumer;

/** A ring with at least one free slot. Up to JDK 8 its length is a power of two, and doubles. */
public class ArrayDeque<E> extends AbstractCollection<E> implements Deque<E>, DequeMethods<E>, Cloneable, Serializable {
    private Object[] elements;
    private int head, tail;

    public ArrayDeque() {
        //#if Library.DequeStartsWithSpare
        elements = new Object[17];
        //#else
        elements = new Object[16];
        //#endif
    }

    public ArrayDeque(int capacity) {
        //#if Library.DequeOfAnyLength
        elements = new Object[capacity < 1 ? 1 : capacity + 1];
        //#else
        elements = new Object[capacity < 8 ? 8 : Maps.tableSize(capacity + 1)];
        //#endif
    }

    public ArrayDeque(Collection<? extends E> c) {
        this(c.size());
        //#if Library.DequeOfAnyLength
        c.forEach(this::addLast);
        //#else
        addAll(c);
        //#endif
    }

    /** Called when the ends have met. */
    private void grow() {
        int length = elements.length;
        //#if Library.DequeOfAnyLength
        // The new room opens where the ends meet. A collection copies elements in the array's order, so their places matter.
        Object[] larger = new Object[length + (length < 64 ? length + 2 : length >> 1)];
        head += larger.length - length;
        System.arraycopy(elements, 0, larger, 0, tail);
        System.arraycopy(elements, tail, larger, head, length - tail);
        //#else
        Object[] larger = new Object[2 * length];
        System.arraycopy(elements, head, larger, 0, length - head);
        System.arraycopy(elements, 0, larger, length - head, head);
        head = 0;
        tail = length;
        //#endif
        elements = larger;
    }

    private int slot(int index) { return index < elements.length - head ? head + index : head + index - elements.length; }

    public int size() { return tail >= head ? tail - head : tail - head + elements.length; }
    public boolean isEmpty() { return head == tail; }
    public E peekFirst() { return (E) elements[head]; }
    public E peekLast() { return (E) elements[(tail == 0 ? elements.length : tail) - 1]; }
    public Iterator<E> iterator() { return new DeqIterator(); }
    public Iterator<E> descendingIterator() { return new DescendingIterator(); }

    public boolean add(E element) {
        addLast(element);
        return true;
    }

    public void addFirst(E element) {
        if (element == null) throw new NullPointerException();
        elements[head = (head == 0 ? elements.length : head) - 1] = element;
        if (head == tail) grow();
    }

    public void addLast(E element) {
        if (element == null) throw new NullPointerException();
        elements[tail] = element;
        if (++tail == elements.length) tail = 0;
        if (head == tail) grow();
    }

    public E pollFirst() {
        if (head == tail) return null;
        E element = (E) elements[head];
        elements[head] = null;
        if (++head == elements.length) head = 0;
        return element;
    }

    public E pollLast() {
        if (head == tail) return null;
        E element = (E) elements[tail = (tail == 0 ? elements.length : tail) - 1];
        elements[tail] = null;
        return element;
    }

    public Spliterator<E> spliterator() { return Spliterators.spliterator(this, Spliterator.ORDERED | Spliterator.NONNULL); }
    public boolean contains(Object element) { return indexOf(element) >= 0; }
    public Object[] toArray() { return toArray(new Object[size()]); }

    public <T> T[] toArray(T[] target) {
        int size = size(), beforeTurn = Math.min(size, elements.length - head);
        if (target.length < size) target = (T[]) Arrays.blankLike(target, size);
        System.arraycopy(elements, head, target, 0, beforeTurn);
        System.arraycopy(elements, 0, target, beforeTurn, size - beforeTurn);
        if (target.length > size) target[size] = null;
        return target;
    }

    private int indexOf(Object element) {
        for (int i = 0, size = element == null ? 0 : size(); i < size; i++) if (element.equals(elements[slot(i)])) return i;
        return -1;
    }

    public boolean remove(Object element) {
        int index = indexOf(element);
        if (index >= 0) removeAt(index);
        return index >= 0;
    }

    //#if Library.QueuesWalkInPlace
    public void forEach(Consumer<? super E> action) {
        Objects.requireNonNull(action);
        int size = size();
        for (int i = 0; i < size && size() >= size; i++) action.accept((E) elements[slot(i)]);
        if (size() != size) throw new ConcurrentModificationException();
    }
    //#endif

    public void clear() {
        while (head != tail) pollFirst();
    }

    public ArrayDeque<E> clone() {
        try {
            ArrayDeque<E> copy = (ArrayDeque<E>) super.clone();
            copy.elements = elements.clone();
            return copy;
        } catch (CloneNotSupportedException e) {
            throw new InternalError();
        }
    }

    /** Closes the gap from the nearer end. */
    private void removeAt(int index) {
        int last = size() - 1;
        if (index < last - index) {
            for (; index > 0; index--) elements[slot(index)] = elements[slot(index - 1)];
            pollFirst();
        } else {
            for (; index < last; index++) elements[slot(index)] = elements[slot(index + 1)];
            pollLast();
        }
    }

    /** The cursor counts the elements that it has passed. */
    private class DeqIterator implements Iterator<E> {
        int cursor, lastRet = -1;
        //#if Library.DequeToleratesGrowth
        private int remaining = size();

        int left() { return remaining; }
        private void passed() { remaining--; }
        private void removed() {}
        private boolean disturbed() { return size() < cursor + remaining; }
        //#else
        private int fence = size();

        int left() { return fence - cursor; }
        private void passed() {}
        private void removed() { fence--; }
        private boolean disturbed() { return size() != fence; }
        //#endif

        int nextIndex() { return cursor; }
        public boolean hasNext() { return left() > 0; }

        public E next() {
            if (left() == 0) throw new NoSuchElementException();
            if (disturbed()) throw new ConcurrentModificationException();
            lastRet = nextIndex();
            cursor++;
            passed();
            return (E) elements[slot(lastRet)];
        }

        public void remove() {
            if (lastRet < 0) throw new IllegalStateException();
            removeAt(lastRet);
            lastRet = -1;
            cursor--;
            removed();
        }
    }

    private final class DescendingIterator extends DeqIterator {
        int nextIndex() { return left() - 1; }
    }
}
