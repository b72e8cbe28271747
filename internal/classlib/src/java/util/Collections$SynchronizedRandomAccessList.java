package java.util;

class Collections$SynchronizedRandomAccessList<E> extends Collections$SynchronizedList<E> implements RandomAccess {
    Collections$SynchronizedRandomAccessList(List<E> inner, Object mutex) { super(inner, mutex); }
}
