package java.util;

import java.util.function.Consumer;
import java.util.function.UnaryOperator;

class Collections$CheckedList<E> extends Collections$CheckedCollection<E> implements List<E> {
    final List<E> list;

    Collections$CheckedList(List<E> inner, Class<E> type) {
        super(inner, type);
        list = inner;
    }

    static <E> List<E> of(List<E> list, Class<E> type) {
        return list instanceof RandomAccess ? new Collections$CheckedRandomAccessList<E>(list, type) : new Collections$CheckedList<E>(list, type);
    }

    public boolean equals(Object other) { return other == this || list.equals(other); }
    public int hashCode() { return list.hashCode(); }
    public E get(int index) { return list.get(index); }
    public int indexOf(Object element) { return list.indexOf(element); }
    public int lastIndexOf(Object element) { return list.lastIndexOf(element); }
    public E remove(int index) { return list.remove(index); }
    public void sort(Comparator<? super E> order) { list.sort(order); }
    public List<E> subList(int from, int to) { return of(list.subList(from, to), type); }
    public E set(int index, E element) { return list.set(index, checked(element)); }
    public void add(int index, E element) { list.add(index, checked(element)); }
    public boolean addAll(int index, Collection<? extends E> others) { return list.addAll(index, allChecked(others)); }
    public ListIterator<E> listIterator() { return listIterator(0); }

    public void replaceAll(UnaryOperator<E> change) {
        Objects.requireNonNull(change);
        list.replaceAll(element -> checked(change.apply(element)));
    }

    public ListIterator<E> listIterator(int index) {
        ListIterator<E> i = list.listIterator(index);
        return new ListIterator<E>() {
            public boolean hasNext() { return i.hasNext(); }
            public E next() { return i.next(); }
            public boolean hasPrevious() { return i.hasPrevious(); }
            public E previous() { return i.previous(); }
            public int nextIndex() { return i.nextIndex(); }
            public int previousIndex() { return i.previousIndex(); }
            public void forEachRemaining(Consumer<? super E> action) { i.forEachRemaining(action); }
            public void remove() { i.remove(); }
            public void set(E element) { i.set(checked(element)); }
            public void add(E element) { i.add(checked(element)); }
        };
    }
}
