package java.util;

/** A window on a list. It keeps the whole list alive. */
final class SubList<E> extends AbstractList<E> {
    private final AbstractList<E> whole;
    private final int start;
    private int length;

    SubList(AbstractList<E> whole, int from, int to) {
        if (from < 0) throw new IndexOutOfBoundsException("fromIndex = " + from);
        if (to > whole.size()) throw new IndexOutOfBoundsException("toIndex = " + to);
        if (from > to) throw new IllegalArgumentException("fromIndex(" + from + ") > toIndex(" + to + ")");
        this.whole = whole;
        start = from;
        length = to - from;
        modCount = whole.modCount;
    }

    public int size() {
        if (modCount != whole.modCount) throw new ConcurrentModificationException();
        return length;
    }

    private int outer(int index) {
        if (index < 0 || index >= size()) throw noElementAt(index, length);
        return start + index;
    }

    private void resized(int change) {
        length += change;
        modCount = whole.modCount;
    }

    public E get(int index) { return whole.get(outer(index)); }
    public E set(int index, E element) { return whole.set(outer(index), element); }

    public void add(int index, E element) {
        checkPosition(index, size());
        whole.add(start + index, element);
        resized(1);
    }

    public E remove(int index) {
        E removed = whole.remove(outer(index));
        resized(-1);
        return removed;
    }

    protected void removeRange(int from, int to) {
        whole.removeRange(start + from, start + to);
        resized(from - to);
    }
}
