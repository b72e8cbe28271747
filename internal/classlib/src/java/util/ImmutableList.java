package java.util;

import java.util.function.Predicate;

/** What List.of returns. It is as large as the JDK's list of three or more. */
final class ImmutableList<E> extends AbstractList<E> implements RandomAccess {
    private final Object[] elements;

    private ImmutableList(Object[] elements) { this.elements = elements; }

    static <E> List<E> copyOf(Object[] source) {
        Object[] elements = new Object[source.length];
        for (int i = 0; i < elements.length; i++) elements[i] = Objects.requireNonNull(source[i]);
        return new ImmutableList<E>(elements);
    }

    public int size() { return elements.length; }

    public E get(int index) {
        if ((elements.length == 1 || elements.length == 2) && (index < 0 || index >= elements.length)) {
            throw new IndexOutOfBoundsException("Index: " + index + " Size: " + elements.length);
        }
        return (E) elements[index];
    }

    public int indexOf(Object element) { return Slots.indexOf(elements, 0, elements.length, Objects.requireNonNull(element)); }
    public boolean contains(Object element) { return indexOf(element) >= 0; }
    public boolean remove(Object element) { throw new UnsupportedOperationException(); }
    public boolean removeIf(Predicate<? super E> unwanted) { throw new UnsupportedOperationException(); }
    public boolean addAll(Collection<? extends E> others) { throw new UnsupportedOperationException(); }
    public void clear() { throw new UnsupportedOperationException(); }
    public void sort(Comparator<? super E> order) { throw new UnsupportedOperationException(); }
}
