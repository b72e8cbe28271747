package java.util;

/** One element some number of times: the empty, singleton and repeating collections. */
final class Copies<E> extends AbstractList<E> implements RandomAccess {
    private final int count;
    private final E element;

    Copies(int count, E element) {
        this.count = count;
        this.element = element;
    }

    public int size() { return count; }

    public E get(int index) {
        if (count == 0) throw new IndexOutOfBoundsException("Index: " + index);
        if (index < 0 || index >= count) throw outOfRange(index, count);
        return element;
    }

    static final class AsSet<E> extends AbstractSet<E> {
        private final List<E> members;

        AsSet(int count, E element) { members = new Copies<E>(count, element); }

        public int size() { return members.size(); }
        public Iterator<E> iterator() { return members.iterator(); }
    }

    static final class AsMap<K, V> extends AbstractMap<K, V> {
        private final Set<Map.Entry<K, V>> entries;

        AsMap(int count, Map.Entry<K, V> entry) { entries = new AsSet<Map.Entry<K, V>>(count, entry); }

        public Set<Map.Entry<K, V>> entrySet() { return entries; }
    }
}
