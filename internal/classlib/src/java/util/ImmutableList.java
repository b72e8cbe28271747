package java.util;

import java.util.function.Predicate;

/** What List.of returns. One or two elements need no array. */
final class ImmutableList<E> extends AbstractList<E> implements RandomAccess {
    /** The first element, or the array of all. */
    private final Object first;
    /** The second element or null; the list itself if there is an array. */
    private final Object second;

    private ImmutableList(Object[] all) {
        first = all;
        second = this;
    }

    ImmutableList(Object first, Object second) {
        this.first = Objects.requireNonNull(first);
        this.second = second;
    }

    static <E> List<E> copyOf(Object[] source) {
        for (Object element : source) Objects.requireNonNull(element);
        if (source.length == 1 || source.length == 2) return new ImmutableList<E>(source[0], source.length == 2 ? source[1] : null);
        Object[] all = source.length == 0 ? Arrays.NO_OBJECTS : new Object[source.length];
        System.arraycopy(source, 0, all, 0, all.length);
        return new ImmutableList<E>(all);
    }

    public int size() { return second == this ? ((Object[]) first).length : second == null ? 1 : 2; }

    public E get(int index) {
        if (second == this) return (E) ((Object[]) first)[index];
        if (index < 0 || index >= size()) throw new IndexOutOfBoundsException("Index: " + index + " Size: " + size());
        return (E) (index == 0 ? first : second);
    }

    public int indexOf(Object element) { return super.indexOf(Objects.requireNonNull(element)); }
    public boolean contains(Object element) { return indexOf(element) >= 0; }
    public boolean remove(Object element) { throw new UnsupportedOperationException(); }
    public boolean removeIf(Predicate<? super E> unwanted) { throw new UnsupportedOperationException(); }
    public boolean addAll(Collection<? extends E> others) { throw new UnsupportedOperationException(); }
    public void clear() { throw new UnsupportedOperationException(); }
    public void sort(Comparator<? super E> order) { throw new UnsupportedOperationException(); }
}
