package java.util;

import java.io.Serializable;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

public class Vector<E> extends AbstractList<E> implements List<E>, RandomAccess, Cloneable, Serializable {
    protected Object[] elementData;
    protected int elementCount;
    protected int capacityIncrement;

    public Vector() { this(10, 0); }
    public Vector(int capacity) { this(capacity, 0); }

    public Vector(int capacity, int increment) {
        if (capacity < 0) throw new IllegalArgumentException("Illegal Capacity: " + capacity);
        elementData = new Object[capacity];
        capacityIncrement = increment;
    }

    public Vector(Collection<? extends E> source) {
        elementData = source.toArray();
        elementCount = elementData.length;
        if (source.getClass() != ArrayList.class) elementData = copyWithRoom(elementCount);
    }

    private void grow(int needed) {
        int capacity = elementData.length + (capacityIncrement > 0 ? capacityIncrement : elementData.length);
        elementData = copyWithRoom(capacity < needed ? needed : capacity);
    }

    private Object[] copyWithRoom(int capacity) {
        Object[] copy = new Object[capacity];
        System.arraycopy(elementData, 0, copy, 0, elementCount);
        return copy;
    }

    public synchronized void ensureCapacity(int needed) {
        if (needed > 0) modCount++;
        if (needed > elementData.length) grow(needed);
    }

    public synchronized void trimToSize() {
        modCount++;
        if (elementCount < elementData.length) elementData = copyWithRoom(elementCount);
    }

    public synchronized void setSize(int size) {
        ensureCapacity(size);
        removeRange(size < elementCount ? size : elementCount, elementCount);
        elementCount = size;
    }

    public synchronized int capacity() { return elementData.length; }
    public synchronized int size() { return elementCount; }
    public synchronized boolean isEmpty() { return elementCount == 0; }
    public boolean contains(Object element) { return indexOf(element, 0) >= 0; }
    public int indexOf(Object element) { return indexOf(element, 0); }
    public synchronized int indexOf(Object element, int from) { return Slots.indexOf(elementData, from, elementCount, element); }
    public synchronized int lastIndexOf(Object element) { return Slots.lastIndexOf(elementData, elementCount, element); }
    public synchronized Object[] toArray() { return copyWithRoom(elementCount); }
    public synchronized <T> T[] toArray(T[] target) { return copyOut(elementData, 0, elementCount, target); }
    public synchronized void copyInto(Object[] target) { System.arraycopy(elementData, 0, target, 0, elementCount); }
    public synchronized String toString() { return super.toString(); }
    public synchronized boolean equals(Object other) { return super.equals(other); }
    public synchronized int hashCode() { return super.hashCode(); }
    public synchronized boolean containsAll(Collection<?> others) { return super.containsAll(others); }
    public synchronized boolean removeAll(Collection<?> others) { return super.removeAll(others); }
    public synchronized boolean retainAll(Collection<?> others) { return super.retainAll(others); }
    public synchronized void replaceAll(UnaryOperator<E> change) { List.super.replaceAll(change); }
    public synchronized List<E> subList(int from, int to) { return new Collections$SynchronizedRandomAccessList<E>(super.subList(from, to), this); }
    public synchronized Iterator<E> iterator() { return new Itr<E>(this); }
    public Spliterator<E> spliterator() { return new AbstractList$RandomAccessSpliterator<E>(this, 0, -1, 0); }

    public synchronized int lastIndexOf(Object element, int from) {
        if (from >= elementCount) throw new IndexOutOfBoundsException(from + " >= " + elementCount);
        return Math.max(Slots.lastIndexOf(elementData, from + 1, element), -1);
    }

    public synchronized ListIterator<E> listIterator(int index) {
        if (index < 0 || index > elementCount) throw new IndexOutOfBoundsException("Index: " + index);
        return new ListItr<E>(this, index);
    }

    private static final class Itr<E> extends AbstractList$Itr<E> {
        Itr(Vector<E> list) { super(list); }
    }

    private static final class ListItr<E> extends AbstractList$ListItr<E> {
        ListItr(Vector<E> list, int index) { super(list, index); }
    }

    /** An enumeration, unlike an iterator, puts up with changes. */
    public Enumeration<E> elements() {
        return new Enumeration<E>() {
            private int count;

            public boolean hasMoreElements() { return count < elementCount; }

            public E nextElement() {
                if (count >= elementCount) throw new NoSuchElementException("Vector Enumeration");
                return (E) elementData[count++];
            }
        };
    }

    public synchronized E get(int index) {
        if (index >= elementCount) throw new ArrayIndexOutOfBoundsException(index);
        return (E) elementData[index];
    }

    public synchronized E set(int index, E element) {
        if (index >= elementCount) throw new ArrayIndexOutOfBoundsException(index);
        E old = (E) elementData[index];
        elementData[index] = element;
        return old;
    }

    private int existing(int index) {
        if (index >= elementCount) throw new ArrayIndexOutOfBoundsException(index + " >= " + elementCount);
        return index;
    }

    public synchronized E elementAt(int index) { return (E) elementData[existing(index)]; }
    public synchronized void setElementAt(E element, int index) { elementData[existing(index)] = element; }
    public synchronized void removeElementAt(int index) { removeRange(existing(index), index + 1); }

    public synchronized E firstElement() {
        if (elementCount == 0) throw new NoSuchElementException();
        return (E) elementData[0];
    }

    public synchronized E lastElement() {
        if (elementCount == 0) throw new NoSuchElementException();
        return (E) elementData[elementCount - 1];
    }

    public synchronized boolean add(E element) {
        modCount++;
        if (elementCount == elementData.length) grow(elementCount + 1);
        elementData[elementCount++] = element;
        return true;
    }

    public synchronized void addElement(E element) { insertElementAt(element, elementCount); }
    public void add(int index, E element) { insertElementAt(element, index); }
    public synchronized boolean addAll(Collection<? extends E> others) { return addAll(elementCount, others); }

    public synchronized void insertElementAt(E element, int index) {
        openGap(index, 1);
        elementData[index] = element;
    }

    public synchronized boolean addAll(int index, Collection<? extends E> others) {
        Object[] added = others.toArray();
        openGap(index, added.length);
        System.arraycopy(added, 0, elementData, index, added.length);
        return added.length > 0;
    }

    private void openGap(int index, int width) {
        if (index > elementCount) throw new ArrayIndexOutOfBoundsException(index + " > " + elementCount);
        modCount++;
        if (elementCount + width > elementData.length) grow(elementCount + width);
        if (index != elementCount) System.arraycopy(elementData, index, elementData, index + width, elementCount - index);
        elementCount += width;
    }

    public synchronized E remove(int index) {
        E removed = get(index);
        removeRange(index, index + 1);
        return removed;
    }

    public synchronized boolean removeElement(Object element) {
        int index = indexOf(element);
        if (index >= 0) removeRange(index, index + 1);
        return index >= 0;
    }

    public boolean remove(Object element) { return removeElement(element); }
    public synchronized void removeAllElements() { removeRange(0, elementCount); }
    public void clear() { removeAllElements(); }

    protected synchronized void removeRange(int from, int to) {
        modCount++;
        elementCount = Slots.cut(elementData, elementCount, from, to);
    }

    public synchronized boolean removeIf(Predicate<? super E> unwanted) {
        int before = elementCount;
        elementCount = Slots.<E>sift(elementData, before, unwanted);
        if (elementCount != before) modCount++;
        return elementCount != before;
    }

    public synchronized void forEach(Consumer<? super E> action) {
        Objects.requireNonNull(action);
        int version = modCount;
        for (int i = 0; i < elementCount && version == modCount; i++) action.accept((E) elementData[i]);
        if (version != modCount) throw new ConcurrentModificationException();
    }

    public synchronized void sort(Comparator<? super E> order) {
        int version = modCount;
        TimSort.sort(elementData, 0, elementCount, order);
        if (version != modCount++) throw new ConcurrentModificationException();
    }

    public synchronized Object clone() {
        try {
            Vector<E> copy = (Vector<E>) super.clone();
            copy.elementData = toArray();
            return copy;
        } catch (CloneNotSupportedException e) {
            throw new InternalError();
        }
    }

    int increment() { return capacityIncrement; }
}
