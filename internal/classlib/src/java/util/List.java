package java.util;

import java.util.function.UnaryOperator;

public interface List<E> extends Collection<E> {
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
        for (ListIterator<E> it = listIterator(); it.hasNext(); ) it.set(change.apply(it.next()));
    }

    default void sort(Comparator<? super E> order) {
        Object[] sorted = toArray();
        MergeSort.sort(sorted, 0, sorted.length, order);
        ListIterator<E> it = listIterator();
        for (int i = 0; i < sorted.length; i++) {
            it.next();
            it.set((E) sorted[i]);
        }
    }

    static <E> List<E> of(E only) {
        return new ImmutableList<E>(only, null);
    }

    static <E> List<E> of(E... elements) {
        return ImmutableList.copyOf(elements);
    }

    static <E> List<E> copyOf(Collection<? extends E> source) {
        if (source instanceof ImmutableList) return (List<E>) source;
        return ImmutableList.copyOf(source.toArray());
    }
}
