package java.util;

import java.util.function.Predicate;
import java.util.function.UnaryOperator;

abstract class ImmutableCollections$AbstractImmutableList<E> extends AbstractCollection<E> implements List<E>, RandomAccess {
    /** The array is the caller's, and must be copied, unless it is fresh. */
    static <E> List<E> of(Object[] all, boolean fresh) {
        for (Object element : all) Objects.requireNonNull(element);
        if (all.length == 0) return (List<E>) ImmutableCollections$ListN.EMPTY;
        if (all.length <= 2) return new ImmutableCollections$List12<E>(all[0], all.length == 2 ? all[1] : null);
        return new ImmutableCollections$ListN<E>(fresh ? all : copyOut(all, 0, all.length, new Object[all.length]));
    }

    boolean allowsNulls() { return false; }

    final int checked(int index) {
        if (index < 0 || index >= size()) throw new IndexOutOfBoundsException("Index: " + index + " Size: " + size());
        return index;
    }

    private int search(Object wanted, int from, int step) {
        if (wanted == null && !allowsNulls()) throw new NullPointerException();
        for (int i = from; i >= 0 && i < size(); i += step) if (Objects.equals(wanted, get(i))) return i;
        return -1;
    }

    public int indexOf(Object element) { return search(element, 0, 1); }
    public int lastIndexOf(Object element) { return search(element, size() - 1, -1); }
    public boolean contains(Object element) { return indexOf(element) >= 0; }
    public boolean equals(Object other) { return AbstractList.equal(this, other); }
    public int hashCode() { return AbstractList.hash(this); }
    public Iterator<E> iterator() { return new ImmutableCollections$ListItr<E>(this, 0, false); }
    public ListIterator<E> listIterator() { return listIterator(0); }
    public ListIterator<E> listIterator(int index) { return new ImmutableCollections$ListItr<E>(this, index == size() ? index : checked(index), true); }
    public boolean add(E element) { throw new UnsupportedOperationException(); }
    public boolean addAll(Collection<? extends E> others) { throw new UnsupportedOperationException(); }
    public boolean remove(Object element) { throw new UnsupportedOperationException(); }
    public boolean removeAll(Collection<?> others) { throw new UnsupportedOperationException(); }
    public boolean retainAll(Collection<?> others) { throw new UnsupportedOperationException(); }
    public boolean removeIf(Predicate<? super E> unwanted) { throw new UnsupportedOperationException(); }
    public void clear() { throw new UnsupportedOperationException(); }
    public E set(int index, E element) { throw new UnsupportedOperationException(); }
    public void add(int index, E element) { throw new UnsupportedOperationException(); }
    public E remove(int index) { throw new UnsupportedOperationException(); }
    public boolean addAll(int index, Collection<? extends E> others) { throw new UnsupportedOperationException(); }
    public void replaceAll(UnaryOperator<E> change) { throw new UnsupportedOperationException(); }
    public void sort(Comparator<? super E> order) { throw new UnsupportedOperationException(); }

    public Object[] toArray() {
        Object[] all = new Object[size()];
        for (int i = 0; i < all.length; i++) all[i] = get(i);
        return all;
    }

    public List<E> subList(int from, int to) {
        AbstractList.checkWindow(from, to, size());
        return new ImmutableCollections$SubList<E>(this, from, to - from);
    }

    public E removeFirst() { throw new UnsupportedOperationException(); }
    public E removeLast() { throw new UnsupportedOperationException(); }
}
