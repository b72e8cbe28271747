package java.util;

public abstract class AbstractList<E> extends AbstractCollection<E> implements List<E> {
    protected transient int modCount;

    protected AbstractList() {}

    public E set(int index, E element) { throw new UnsupportedOperationException(); }
    public void add(int index, E element) { throw new UnsupportedOperationException(); }
    public E remove(int index) { throw new UnsupportedOperationException(); }
    public void clear() { removeRange(0, size()); }
    public Iterator<E> iterator() { return new AbstractList$Itr<E>(this); }
    public ListIterator<E> listIterator() { return listIterator(0); }
    public List<E> subList(int from, int to) { return ListWindow.over(this, from, to); }

    public ListIterator<E> listIterator(int index) {
        checkPosition(index, size());
        return new AbstractList$ListItr<E>(this, index);
    }

    /** A position lies between elements, or at either end. */
    static void checkPosition(int index, int size) {
        if (index < 0 || index > size) throw outOfRange(index, size);
    }

    static IndexOutOfBoundsException outOfRange(int index, int size) {
        return new IndexOutOfBoundsException("Index: " + index + ", Size: " + size);
    }

    /** What the lists that are backed by an array throw for an element that is not there. */
    static IndexOutOfBoundsException noElementAt(int index, int size) {
        //#if Library.UniformIndexMessages
        return new IndexOutOfBoundsException("Index " + index + " out of bounds for length " + size);
        //#else
        return index < 0 ? new ArrayIndexOutOfBoundsException("" + index) : outOfRange(index, size);
        //#endif
    }

    public boolean add(E element) {
        add(size(), element);
        return true;
    }

    public boolean addAll(int index, Collection<? extends E> others) {
        checkPosition(index, size());
        int at = index;
        for (E element : others) add(at++, element);
        return at > index;
    }

    public int indexOf(Object element) {
        ListIterator<E> it = listIterator();
        return seek(it, element) ? it.previousIndex() : -1;
    }

    public int lastIndexOf(Object element) {
        for (ListIterator<E> it = listIterator(size()); it.hasPrevious(); ) {
            if (Objects.equals(element, it.previous())) return it.nextIndex();
        }
        return -1;
    }

    protected void removeRange(int from, int to) {
        for (ListIterator<E> it = listIterator(from); from < to; from++) {
            it.next();
            it.remove();
        }
    }

    public boolean equals(Object other) { return equal(this, other); }
    public int hashCode() { return hash(this); }

    static boolean equal(List<?> list, Object other) {
        if (other == list) return true;
        if (!(other instanceof List)) return false;
        ListIterator<?> ours = list.listIterator(), theirs = ((List<?>) other).listIterator();
        while (ours.hasNext() && theirs.hasNext()) if (!Objects.equals(ours.next(), theirs.next())) return false;
        return !ours.hasNext() && !theirs.hasNext();
    }

    static int hash(List<?> list) {
        int hash = 1;
        for (Object element : list) hash = 31 * hash + Objects.hashCode(element);
        return hash;
    }

    static void checkWindow(int from, int to, int size) {
        if (from < 0) throw new IndexOutOfBoundsException("fromIndex = " + from);
        if (to > size) throw new IndexOutOfBoundsException("toIndex = " + to);
        if (from > to) throw new IllegalArgumentException("fromIndex(" + from + ") > toIndex(" + to + ")");
    }

}
