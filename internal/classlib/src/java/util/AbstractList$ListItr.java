package java.util;

class AbstractList$ListItr<E> extends AbstractList$Itr<E> implements ListIterator<E> {
    /** javac gives an inner class the outer object again, though its superclass has it. */
    private final Object this$0;

    AbstractList$ListItr(AbstractList<E> list, int index) {
        super(list);
        this$0 = list;
        cursor = index;
    }

    public boolean hasPrevious() { return cursor != 0; }
    public int nextIndex() { return cursor; }
    public int previousIndex() { return cursor - 1; }

    public E previous() {
        E element = visit(cursor - 1);
        cursor--;
        return element;
    }

    public void set(E element) {
        checkVisited();
        super.this$0.set(lastRet, element);
        expectedModCount = super.this$0.modCount;
    }

    public void add(E element) {
        checkUnchanged();
        super.this$0.add(cursor, element);
        resumeAt(cursor + 1);
    }
}
