package java.util;

/** A window on a list. It keeps the whole list alive, and every window that it was cut from. */
abstract class ListWindow<E> extends AbstractList<E> {
    /** From the start of the whole list. */
    int offset;
    private int size;

    /** The window that it was cut from. If there is none, it is null or the whole list. */
    abstract AbstractList<E> source();

    abstract AbstractList<E> root();

    static <E> List<E> over(AbstractList<E> source, int from, int to) {
        ListWindow<E> outer = source instanceof ListWindow<E> inner ? inner : null;
        checkWindow(from, to, outer == null ? source.size() : outer.size);
        //#if Library.ListsWalkArrays
        AbstractList<E> root = outer == null ? source : outer.root();
        ListWindow<E> window = root instanceof ArrayList ? new ArrayList$SubList<E>(root, outer)
            : root instanceof RandomAccess ? new AbstractList$RandomAccessSubList<E>(root, outer) : new AbstractList$SubList<E>(root, outer);
        //#else
        ListWindow<E> window = source instanceof ArrayList || source instanceof ArrayList$SubList ? new ArrayList$SubList<E>(outer == null ? source : outer.root(), source)
            : source instanceof RandomAccess ? new RandomAccessSubList<E>(source) : new SubList<E>(source);
        //#endif
        window.offset = outer == null ? from : outer.offset + from;
        window.size = to - from;
        window.modCount = source.modCount;
        return window;
    }

    public int size() {
        if (modCount != root().modCount) throw new ConcurrentModificationException();
        return size;
    }

    private int outer(int index) {
        if (index < 0 || index >= size()) throw noElementAt(index, size);
        return offset + index;
    }

    private void resized(int change) {
        int version = root().modCount;
        for (AbstractList<E> list = this; list instanceof ListWindow<E> window; list = window.source()) {
            window.size += change;
            window.modCount = version;
        }
    }

    public E get(int index) { return root().get(outer(index)); }
    public E set(int index, E element) { return root().set(outer(index), element); }
    public Iterator<E> iterator() { return listIterator(0); }
    public boolean addAll(Collection<? extends E> others) { return addAll(size, others); }
    public List<E> subList(int from, int to) { return over(this, from, to); }

    public void add(int index, E element) {
        checkPosition(index, size());
        root().add(offset + index, element);
        resized(1);
    }

    public boolean addAll(int index, Collection<? extends E> others) {
        checkPosition(index, size());
        int added = others.size();
        if (added == 0) return false;
        root().addAll(offset + index, others);
        resized(added);
        return true;
    }

    public E remove(int index) {
        E removed = root().remove(outer(index));
        resized(-1);
        return removed;
    }

    protected void removeRange(int from, int to) {
        size();
        root().removeRange(offset + from, offset + to);
        resized(from - to);
    }

    public ListIterator<E> listIterator(int index) {
        checkPosition(index, size());
        if (root() instanceof ArrayList) return super.listIterator(index);
        ListIterator<E> whole = root().listIterator(offset + index);
        return new ListIterator<E>() {
            public boolean hasNext() { return nextIndex() < size; }
            public boolean hasPrevious() { return nextIndex() > 0; }
            public int nextIndex() { return whole.nextIndex() - offset; }
            public int previousIndex() { return nextIndex() - 1; }
            public void set(E element) { whole.set(element); }

            public E next() {
                if (!hasNext()) throw new NoSuchElementException();
                return whole.next();
            }

            public E previous() {
                if (!hasPrevious()) throw new NoSuchElementException();
                return whole.previous();
            }

            public void remove() {
                whole.remove();
                resized(-1);
            }

            public void add(E element) {
                whole.add(element);
                resized(1);
            }
        };
    }
}
