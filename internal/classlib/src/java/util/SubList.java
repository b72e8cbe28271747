package java.util;

/** A window up to JDK 8. Each asks the one that it was cut from, so a long line of them overflows the stack. */
class SubList<E> extends ListWindow<E> {
    private final AbstractList<E> l;

    SubList(AbstractList<E> source) { l = source; }

    final AbstractList<E> source() { return l; }

    final AbstractList<E> root() { return l instanceof SubList<E> window ? window.root() : l; }
}
