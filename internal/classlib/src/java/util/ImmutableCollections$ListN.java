package java.util;

public final class ImmutableCollections$ListN<E> extends ImmutableCollections$AbstractImmutableList<E> implements java.io.Serializable {
    static final List<Object> EMPTY = new ImmutableCollections$ListN<Object>(new Object[0]);

    private final Object[] elements;

    ImmutableCollections$ListN(Object[] elements) { this.elements = elements; }

    //#if Library.ListsMayHoldNulls
    private boolean allowNulls;

    boolean allowsNulls() { return allowNulls; }

    /** For Stream.toList. */
    public static <E> List<E> withNulls(Object[] fresh) {
        ImmutableCollections$ListN<E> list = new ImmutableCollections$ListN<E>(fresh);
        list.allowNulls = true;
        return list;
    }
    //#else
    public static <E> List<E> withNulls(Object[] fresh) { return Collections.unmodifiableList(new Arrays$ArrayList<E>(fresh)); }
    //#endif

    public int size() { return elements.length; }
    public E get(int index) { return (E) elements[index]; }
}
