package java.util;

class AbstractList$SubList<E> extends ListWindow<E> {
    private final AbstractList<E> root, parent;

    AbstractList$SubList(AbstractList<E> root, AbstractList<E> outerWindow) {
        this.root = root;
        parent = outerWindow;
    }

    final AbstractList<E> source() { return parent; }
    final AbstractList<E> root() { return root; }
}
