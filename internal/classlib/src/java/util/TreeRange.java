package java.util;

/** The part of a TreeMap between two bounds, either of which may be missing, in either direction. */
final class TreeRange<K, V> extends TreeView<K, V> {
    private static final class Bound<K> {
        K key;
        boolean inclusive;
    }

    private final TreeMap<K, V> tree;
    private final Bound<K> low, high;
    private final boolean descending;

    TreeRange(TreeMap<K, V> tree, Bound<K> low, Bound<K> high, boolean descending) {
        this.tree = tree;
        this.low = low;
        this.high = high;
        this.descending = descending;
    }

    TreeMap<K, V> tree() { return tree; }
    TreeRange<K, V> asRange() { return this; }
    TreeRange<K, V> reversed() { return new TreeRange<K, V>(tree, low, high, !descending); }

    /** Narrows the range at its end or at its start. */
    TreeRange<K, V> cut(boolean end, K key, boolean inclusive) {
        if (beyond(false, key, !inclusive) || beyond(true, key, !inclusive)) {
            throw new IllegalArgumentException(end ? "toKey out of range" : "fromKey out of range");
        }
        Bound<K> bound = new Bound<K>();
        bound.key = key;
        bound.inclusive = inclusive;
        boolean upper = end != descending;
        return new TreeRange<K, V>(tree, upper ? low : bound, upper ? bound : high, descending);
    }

    TreeRange<K, V> between(K from, boolean withFrom, K to, boolean withTo) {
        TreeRange<K, V> tail = cut(false, from, withFrom), head = cut(true, to, withTo);
        return new TreeRange<K, V>(tree, (descending ? head : tail).low, (descending ? tail : head).high, descending);
    }

    private boolean beyond(boolean upper, Object key, boolean mayTouch) {
        Bound<K> bound = upper ? high : low;
        if (bound == null) return false;
        int side = Bisection.compare(tree.comparator(), key, bound.key);
        return side == 0 ? !bound.inclusive && !mayTouch : side > 0 == upper;
    }

    private boolean covers(Object key) { return !beyond(false, key, false) && !beyond(true, key, false); }
    private TreeMap.Entry<K, V> ifCovered(TreeMap.Entry<K, V> entry) { return entry != null && covers(entry.key) ? entry : null; }

    TreeMap.Entry<K, V> endEntry(boolean last) {
        boolean upper = last != descending;
        Bound<K> bound = upper ? high : low;
        return ifCovered(bound == null ? tree.endEntry(upper) : tree.nearestEntry(bound.key, !upper, bound.inclusive));
    }

    TreeMap.Entry<K, V> nearestEntry(K key, boolean forwards, boolean inclusive) {
        boolean higher = forwards != descending;
        return beyond(!higher, key, false) ? endEntry(!forwards) : ifCovered(tree.nearestEntry(key, higher, inclusive));
    }

    public boolean isEmpty() { return endEntry(false) == null; }
    public boolean containsKey(Object key) { return covers(key) && tree.containsKey(key); }
    public V get(Object key) { return covers(key) ? tree.get(key) : null; }
    public V remove(Object key) { return covers(key) ? tree.remove(key) : null; }
    public <T> Iterator<T> viewIterator(int part) { return this.<T>walk(part, !descending); }

    public Comparator<? super K> comparator() {
        Comparator<K> order = (Comparator<K>) tree.comparator();
        return descending ? Collections.<K>reverseOrder(order) : order;
    }

    public V put(K key, V value) {
        if (!covers(key)) throw new IllegalArgumentException("key out of range");
        return tree.put(key, value);
    }

    public int size() {
        int count = 0;
        for (Iterator<K> it = this.<K>viewIterator(KEYS); it.hasNext(); it.next()) count++;
        return count;
    }

    public void clear() {
        while (!isEmpty()) tree.unlink(endEntry(false));
    }
}
