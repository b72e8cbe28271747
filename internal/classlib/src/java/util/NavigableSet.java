package java.util;

public interface NavigableSet<E> extends SortedSet<E> {
    E lower(E element);
    E floor(E element);
    E ceiling(E element);
    E higher(E element);
    E pollFirst();
    E pollLast();
    NavigableSet<E> descendingSet();
    Iterator<E> descendingIterator();
    NavigableSet<E> subSet(E from, boolean withFrom, E to, boolean withTo);
    NavigableSet<E> headSet(E to, boolean inclusive);
    NavigableSet<E> tailSet(E from, boolean inclusive);

    default NavigableSet<E> reversed() { return descendingSet(); }
    default E removeFirst() { return occupied().pollFirst(); }
    default E removeLast() { return occupied().pollLast(); }

    private NavigableSet<E> occupied() {
        if (isEmpty()) throw new NoSuchElementException();
        return this;
    }
}
