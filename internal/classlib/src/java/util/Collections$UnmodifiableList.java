package java.util;

import java.util.function.Consumer;
import java.util.function.UnaryOperator;

class Collections$UnmodifiableList<E> extends Collections$UnmodifiableCollection<E> implements List<E> {
    final List<E> list;

    Collections$UnmodifiableList(List<E> inner) {
        super(inner);
        list = inner;
    }

    static <E> List<E> of(List<E> list) { return list instanceof RandomAccess ? new Collections$UnmodifiableRandomAccessList<E>(list) : new Collections$UnmodifiableList<E>(list); }

    public boolean equals(Object other) { return other == this || list.equals(other); }
    public int hashCode() { return list.hashCode(); }
    public E get(int index) { return list.get(index); }
    public int indexOf(Object element) { return list.indexOf(element); }
    public int lastIndexOf(Object element) { return list.lastIndexOf(element); }
    public E set(int index, E element) { throw new UnsupportedOperationException(); }
    public void add(int index, E element) { throw new UnsupportedOperationException(); }
    public E remove(int index) { throw new UnsupportedOperationException(); }
    public boolean addAll(int index, Collection<? extends E> others) { throw new UnsupportedOperationException(); }
    public void replaceAll(UnaryOperator<E> change) { throw new UnsupportedOperationException(); }
    public void sort(Comparator<? super E> order) { throw new UnsupportedOperationException(); }
    public List<E> subList(int from, int to) { return of(list.subList(from, to)); }
    public ListIterator<E> listIterator() { return listIterator(0); }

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
            public void remove() { throw new UnsupportedOperationException(); }
            public void set(E element) { throw new UnsupportedOperationException(); }
            public void add(E element) { throw new UnsupportedOperationException(); }
        };
    }
}
