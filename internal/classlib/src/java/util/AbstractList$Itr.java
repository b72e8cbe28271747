package java.util;

/** Walks a list by index, and fails once something else has changed the list's length. */
class AbstractList$Itr<E> implements Iterator<E> {
    final AbstractList<E> this$0;
    int cursor, lastRet = -1, expectedModCount;

    AbstractList$Itr(AbstractList<E> list) {
        this$0 = list;
        expectedModCount = list.modCount;
    }

    public boolean hasNext() { return cursor != this$0.size(); }

    public E next() {
        E element = visit(cursor);
        cursor++;
        return element;
    }

    /** Only the list knows its bounds. */
    final E visit(int index) {
        if (expectedModCount != this$0.modCount) throw new ConcurrentModificationException();
        try {
            E element = this$0.get(index);
            lastRet = index;
            return element;
        } catch (IndexOutOfBoundsException outside) {
            checkUnchanged();
            //#if Library.IteratorsNameCause
            throw new NoSuchElementException(outside.toString(), outside);
            //#else
            throw new NoSuchElementException();
            //#endif
        }
    }

    public void remove() {
        checkVisited();
        this$0.remove(lastRet);
        resumeAt(lastRet);
    }

    final void resumeAt(int index) {
        cursor = index;
        lastRet = -1;
        expectedModCount = this$0.modCount;
    }

    final void checkVisited() {
        if (lastRet < 0) throw new IllegalStateException();
        checkUnchanged();
    }

    final void checkUnchanged() { if (expectedModCount != this$0.modCount) throw new ConcurrentModificationException(); }
}
