package java.util;

import java.io.Serializable;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

public class ArrayList<E> extends AbstractList<E> implements List<E>, RandomAccess, Cloneable, Serializable {
    //#if Library.LazyArrayList
    /** Stands for the ten slots that a list gets with its first element. */
    private static final Object[] DEFERRED = {};
    //#endif

    Object[] elementData;
    int size;

    public ArrayList() {
        //#if Library.LazyArrayList
        elementData = DEFERRED;
        //#else
        elementData = new Object[10];
        //#endif
    }

    public ArrayList(int capacity) {
        if (capacity < 0) throw new IllegalArgumentException("Illegal Capacity: " + capacity);
        //#if Library.SharedEmptyList
        elementData = capacity == 0 ? NoObjects.ARRAY : new Object[capacity];
        //#else
        elementData = new Object[capacity];
        //#endif
    }

    public ArrayList(Collection<? extends E> c) {
        Object[] all = c.toArray();
        size = all.length;
        //#if Library.SharedEmptyList
        // Only another ArrayList is trusted to have kept no hold on the array.
        elementData = size == 0 ? NoObjects.ARRAY : c.getClass() == ArrayList.class ? all : copyOut(all, 0, size, new Object[size]);
        //#else
        elementData = all.getClass() == Object[].class ? all : copyOut(all, 0, size, new Object[size]);
        //#endif
    }

    private void grow(int needed) {
        //#if Library.ListGrowsByHalf
        int capacity = elementData == DEFERRED ? 10 : elementData.length + (elementData.length >> 1);
        //#else
        int capacity = elementData.length * 3 / 2 + 1;
        //#endif
        elementData = Arrays.copyOf(elementData, capacity < needed ? needed : capacity);
    }

    public void ensureCapacity(int needed) {
        //#if Library.LazyArrayList
        if (elementData == DEFERRED && needed <= 10) return;
        //#endif
        if (needed <= elementData.length) return;
        modCount++;
        grow(needed);
    }

    public void trimToSize() {
        modCount++;
        if (size < elementData.length) elementData = size == 0 ? NoObjects.ARRAY : Arrays.copyOf(elementData, size);
    }

    public int size() { return size; }
    public boolean isEmpty() { return size == 0; }
    public boolean contains(Object element) { return indexOf(element) >= 0; }
    public int indexOf(Object element) { return Slots.indexOf(elementData, 0, size, element); }
    public int lastIndexOf(Object element) { return Slots.lastIndexOf(elementData, size, element); }
    public Object[] toArray() { return Arrays.copyOf(elementData, size); }
    public <T> T[] toArray(T[] target) { return copyOut(elementData, 0, size, target); }
    public Iterator<E> iterator() { return new Itr(); }
    public Spliterator<E> spliterator() { return new ArrayList$ArrayListSpliterator<E>(this, 0, -1, 0); }
    public boolean removeAll(Collection<?> others) { return sift(others, true); }
    public boolean retainAll(Collection<?> others) { return sift(others, false); }

    public ListIterator<E> listIterator(int index) {
        checkPosition(index, size);
        return new ArrayList$ListItr<E>(this, index);
    }

    public E get(int index) {
        if (index >= size || index < 0) throw noElementAt(index, size);
        return (E) elementData[index];
    }

    public E set(int index, E element) {
        if (index >= size || index < 0) throw noElementAt(index, size);
        E old = (E) elementData[index];
        elementData[index] = element;
        return old;
    }

    public boolean add(E element) {
        modCount++;
        int end = size;
        if (end >= elementData.length) grow(end + 1);
        elementData[end] = element;
        size = end + 1;
        return true;
    }

    public void add(int index, E element) {
        openGap(index, 1);
        elementData[index] = element;
    }

    public boolean addAll(Collection<? extends E> c) { return insertArray(size, c.toArray()); }
    public boolean addAll(int index, Collection<? extends E> c) { return insertArray(index, c.toArray()); }

    private boolean insertArray(int index, Object[] added) {
        openGap(index, added.length);
        System.arraycopy(added, 0, elementData, index, added.length);
        return added.length > 0;
    }

    private void openGap(int index, int width) {
        checkPosition(index, size);
        modCount++;
        if (size + width > elementData.length) grow(size + width);
        System.arraycopy(elementData, index, elementData, index + width, size - index);
        size += width;
    }

    public E remove(int index) {
        if (index >= size || index < 0) throw noElementAt(index, size);
        E removed = (E) elementData[index];
        modCount++;
        size = Slots.cut(elementData, size, index, index + 1);
        return removed;
    }

    public boolean remove(Object element) {
        int index = Slots.indexOf(elementData, 0, size, element);
        if (index >= 0) removeRange(index, index + 1);
        return index >= 0;
    }

    protected void removeRange(int from, int to) {
        if (from > to) throw new IndexOutOfBoundsException("From Index: " + from + " > To Index: " + to);
        modCount++;
        size = Slots.cut(elementData, size, from, to);
    }

    public boolean removeIf(Predicate<? super E> unwanted) {
        int version = modCount, before = size;
        int kept = Slots.<E>sift(elementData, before, unwanted);
        checkForComodification(version);
        if (kept == before) return false;
        modCount++;
        size = kept;
        return true;
    }

    public void forEach(Consumer<? super E> action) {
        if (action == null) throw new NullPointerException();
        int version = modCount;
        for (int i = 0; i < size && version == modCount; i++) action.accept((E) elementData[i]);
        checkForComodification(version);
    }

    public void sort(Comparator<? super E> order) {
        int version = modCount;
        TimSort.sort(elementData, 0, size, order);
        checkForComodification(version);
        //#if Library.SortCountsAsChange
        modCount++;
        //#endif
    }

    public void replaceAll(UnaryOperator<E> change) {
        if (change == null) throw new NullPointerException();
        int version = modCount;
        for (int i = 0; i < size && version == modCount; i++) elementData[i] = change.apply((E) elementData[i]);
        checkForComodification(version);
        modCount++;
    }

    private boolean sift(Collection<?> others, boolean dropShared) {
        if (others == null) throw new NullPointerException();
        int kept = 0, seen = 0;
        try {
            for (; seen < size; seen++) if (others.contains(elementData[seen]) != dropShared) elementData[kept++] = elementData[seen];
        } finally {
            if (kept < seen) removeRange(kept, seen);
        }
        return kept < seen;
    }

    //#if Library.ListsWalkArrays
    public boolean equals(Object other) {
        if (other == null || other.getClass() != ArrayList.class) return super.equals(other);
        ArrayList<?> theirs = (ArrayList<?>) other;
        int same = 0;
        while (same < size && size == theirs.size && Objects.equals(elementData[same], theirs.elementData[same])) same++;
        return same == size && same == theirs.size;
    }

    public int hashCode() {
        int hash = 1;
        for (int i = 0; i < size; i++) hash = 31 * hash + Objects.hashCode(elementData[i]);
        return hash;
    }
    //#endif

    private void checkForComodification(int version) {
        if (version != modCount) throw new ConcurrentModificationException();
    }

    public Object clone() {
        ArrayList<E> copy = (ArrayList<E>) shallowCopy();
        copy.elementData = toArray();
        return copy;
    }

    private Object shallowCopy() {
        try {
            return super.clone();
        } catch (CloneNotSupportedException e) {
            throw new InternalError();
        }
    }

    /** The iterator of for-each loops, which reads the array without a call. */
    private final class Itr implements Iterator<E> {
        private int cursor, lastRet = -1, expectedModCount = modCount;

        public boolean hasNext() { return cursor != size; }

        public E next() {
            ArrayList<E> list = ArrayList.this;
            if (expectedModCount != list.modCount) throw new ConcurrentModificationException();
            int index = cursor;
            if (index >= list.size) throw new NoSuchElementException();
            cursor = index + 1;
            return (E) list.elementData[lastRet = index];
        }

        public void remove() {
            if (lastRet < 0) throw new IllegalStateException();
            checkForComodification(expectedModCount);
            ArrayList.this.remove(cursor = lastRet);
            lastRet = -1;
            expectedModCount = modCount;
        }
    }
}
