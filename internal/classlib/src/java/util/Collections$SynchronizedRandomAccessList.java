package java.util;

class Collections$SynchronizedRandomAccessList<E> extends Collections$SynchronizedList<E> implements RandomAccess {
    //#if Library.SynchronizedListReverses
    // These only take their room.
    private boolean isReversed;
    private List<E> reversedView;

    //#endif
    Collections$SynchronizedRandomAccessList(List<E> inner, Object mutex) { super(inner, mutex); }
}
