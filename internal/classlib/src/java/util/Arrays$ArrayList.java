package java.util;

import java.io.Serializable;
import java.util.function.Consumer;

/** An array seen as a list. */
final class Arrays$ArrayList<E> extends AbstractList<E> implements RandomAccess, Serializable {
    final Object[] a;

    Arrays$ArrayList(Object[] elements) { a = Objects.requireNonNull(elements); }

    public int size() { return a.length; }
    public E get(int index) { return (E) a[index]; }
    public int indexOf(Object element) { return Slots.indexOf(a, 0, a.length, element); }
    public boolean contains(Object element) { return indexOf(element) >= 0; }
    public <T> T[] toArray(T[] target) { return copyOut(a, 0, a.length, target); }
    public void sort(Comparator<? super E> order) { TimSort.sort(a, 0, a.length, order); }
    public Spliterator<E> spliterator() { return Spliterators.spliterator(a, Spliterator.ORDERED); }
    //#if Library.ListsWalkArrays
    public Object[] toArray() { return copyOut(a, 0, a.length, new Object[a.length]); }
    public Iterator<E> iterator() { return new Arrays$ArrayItr<E>(a); }
    //#else
    public Object[] toArray() { return a.clone(); }
    //#endif

    public E set(int index, E element) {
        E old = get(index);
        a[index] = element;
        return old;
    }

    public void forEach(Consumer<? super E> action) {
        Objects.requireNonNull(action);
        for (Object element : a) action.accept((E) element);
    }
}
