package java.util;

final class AbstractList$RandomAccessSubList<E> extends AbstractList$SubList<E> implements RandomAccess {
    AbstractList$RandomAccessSubList(AbstractList<E> root, AbstractList<E> outerWindow) { super(root, outerWindow); }
}
