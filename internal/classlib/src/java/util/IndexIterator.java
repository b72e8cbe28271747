package java.util;

/** Walks a list by index, and fails once something else has changed the list's length. */
final class IndexIterator<E> implements ListIterator<E>, Enumeration<E> {
    private final AbstractList<E> list;
    private int position;
    private int visited = -1;
    private int version;

    IndexIterator(AbstractList<E> list, int position) {
        this.list = list;
        this.position = position;
        version = list.modCount;
    }

    public boolean hasNext() { return position != list.size(); }
    public boolean hasPrevious() { return position != 0; }
    public int nextIndex() { return position; }
    public int previousIndex() { return position - 1; }
    public boolean hasMoreElements() { return position < list.size(); }

    /** An enumeration, unlike an iterator, puts up with changes. */
    public E nextElement() {
        if (position >= list.size()) throw new NoSuchElementException("Vector Enumeration");
        return list.get(position++);
    }

    public E next() {
        if (version != list.modCount) throw new ConcurrentModificationException();
        if (position >= list.size()) throw new NoSuchElementException();
        return list.get(visited = position++);
    }

    public E previous() {
        checkVersion();
        if (position == 0) throw new NoSuchElementException();
        return list.get(visited = --position);
    }

    public void remove() {
        if (visited < 0) throw new IllegalStateException();
        checkVersion();
        list.remove(visited);
        resumeAt(visited);
    }

    public void set(E element) {
        if (visited < 0) throw new IllegalStateException();
        checkVersion();
        list.set(visited, element);
    }

    public void add(E element) {
        checkVersion();
        list.add(position, element);
        resumeAt(position + 1);
    }

    private void resumeAt(int index) {
        position = index;
        visited = -1;
        version = list.modCount;
    }

    private void checkVersion() {
        if (version != list.modCount) throw new ConcurrentModificationException();
    }
}
