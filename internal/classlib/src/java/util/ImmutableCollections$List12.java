package java.util;

final class ImmutableCollections$List12<E> extends ImmutableCollections$AbstractImmutableList<E> implements java.io.Serializable {
    private final Object e0, e1;

    ImmutableCollections$List12(Object first, Object secondOrNull) {
        e0 = Objects.requireNonNull(first);
        e1 = secondOrNull;
    }

    public int size() { return e1 == null ? 1 : 2; }
    public E get(int index) { return (E) (checked(index) == 0 ? e0 : e1); }
}
