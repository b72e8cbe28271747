package java.util;

import java.util.function.UnaryOperator;

public interface List<E> extends SequencedCollection<E> {
    // Declared again, as reflection and proxies can tell.
    int size();
    boolean isEmpty();
    boolean contains(Object element);
    boolean containsAll(Collection<?> others);
    Iterator<E> iterator();
    Object[] toArray();
    <T> T[] toArray(T[] target);
    boolean add(E element);
    boolean addAll(Collection<? extends E> others);
    boolean remove(Object element);
    boolean removeAll(Collection<?> others);
    boolean retainAll(Collection<?> others);
    void clear();

    E get(int index);
    E set(int index, E element);
    void add(int index, E element);
    E remove(int index);
    boolean addAll(int index, Collection<? extends E> others);
    int indexOf(Object element);
    int lastIndexOf(Object element);
    ListIterator<E> listIterator();
    ListIterator<E> listIterator(int index);
    List<E> subList(int from, int to);

    default void replaceAll(UnaryOperator<E> change) {
        if (change == null) throw new NullPointerException();
        for (ListIterator<E> it = listIterator(); it.hasNext(); ) it.set(change.apply(it.next()));
    }

    default void sort(Comparator<? super E> order) {
        Object[] sorted = toArray();
        TimSort.sort(sorted, 0, sorted.length, order);
        ListIterator<E> it = listIterator();
        for (int i = 0; i < sorted.length; i++) {
            it.next();
            it.set((E) sorted[i]);
        }
    }

    default Spliterator<E> spliterator() {
        return this instanceof RandomAccess ? new AbstractList$RandomAccessSpliterator<E>(this, 0, -1, 0) : Spliterators.spliterator(this, Spliterator.ORDERED);
    }

    default void addFirst(E element) { add(0, element); }
    default void addLast(E element) { add(element); }
    default E getFirst() { return get(Ends.first(this)); }
    default E getLast() { return get(Ends.last(this)); }
    default E removeFirst() { return remove(Ends.first(this)); }
    default E removeLast() { return remove(Ends.last(this)); }
    default List<E> reversed() { return ReverseOrderListView.of(this); }

    static <E> List<E> of() { return (List<E>) ImmutableCollections$ListN.EMPTY; }
    static <E> List<E> of(E a) { return new ImmutableCollections$List12<E>(a, null); }
    static <E> List<E> of(E a, E b) { return new ImmutableCollections$List12<E>(a, Objects.requireNonNull(b)); }
    static <E> List<E> of(E a, E b, E c) { return holding(a, b, c); }
    static <E> List<E> of(E a, E b, E c, E d) { return holding(a, b, c, d); }
    static <E> List<E> of(E a, E b, E c, E d, E e) { return holding(a, b, c, d, e); }
    static <E> List<E> of(E a, E b, E c, E d, E e, E f) { return holding(a, b, c, d, e, f); }
    static <E> List<E> of(E a, E b, E c, E d, E e, E f, E g) { return holding(a, b, c, d, e, f, g); }
    static <E> List<E> of(E a, E b, E c, E d, E e, E f, E g, E h) { return holding(a, b, c, d, e, f, g, h); }
    static <E> List<E> of(E a, E b, E c, E d, E e, E f, E g, E h, E i) { return holding(a, b, c, d, e, f, g, h, i); }
    static <E> List<E> of(E a, E b, E c, E d, E e, E f, E g, E h, E i, E j) { return holding(a, b, c, d, e, f, g, h, i, j); }
    static <E> List<E> of(E... elements) { return ImmutableCollections$AbstractImmutableList.of(elements, false); }
    private static <E> List<E> holding(Object... fresh) { return ImmutableCollections$AbstractImmutableList.of(fresh, true); }

    static <E> List<E> copyOf(Collection<? extends E> source) {
        boolean shareable = source instanceof ImmutableCollections$AbstractImmutableList<?> list && !list.allowsNulls() && !(list instanceof ImmutableCollections$SubList);
        return shareable ? (List<E>) source : ImmutableCollections$AbstractImmutableList.of(source.toArray(), false);
    }
}
