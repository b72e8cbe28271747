package java.util;

/** An array seen as a list. */
final class FixedList<E> extends AbstractList<E> implements RandomAccess {
    private final Object[] elements;

    FixedList(Object[] elements) { this.elements = Objects.requireNonNull(elements); }

    public int size() { return elements.length; }
    public E get(int index) { return (E) elements[index]; }

    public E set(int index, E element) {
        E old = get(index);
        elements[index] = element;
        return old;
    }
}
