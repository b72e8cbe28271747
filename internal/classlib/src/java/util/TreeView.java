package java.util;

import heaptest.MapEntries;

/** What a TreeMap and its ranges have in common. "Forwards" is in the order of the view. */
abstract class TreeView<K, V> extends AbstractMap<K, V> implements NavigableMap<K, V> {
    Set<Map.Entry<K, V>> entryView;
    NavigableMap<K, V> reversedView;

    abstract TreeMap<K, V> tree();
    abstract TreeMap.Entry<K, V> endEntry(boolean last);
    abstract TreeMap.Entry<K, V> nearestEntry(K key, boolean forwards, boolean inclusive);
    abstract TreeRange<K, V> asRange();

    private K keyOf(TreeMap.Entry<K, V> entry) { return entry == null ? null : entry.key; }

    private Map.Entry<K, V> snapshot(TreeMap.Entry<K, V> entry) {
        return entry == null ? null : new AbstractMap.SimpleImmutableEntry<K, V>(entry);
    }

    private K endKey(boolean last) {
        TreeMap.Entry<K, V> entry = endEntry(last);
        if (entry == null) throw new NoSuchElementException();
        return entry.key;
    }

    private Map.Entry<K, V> pollEnd(boolean last) {
        TreeMap.Entry<K, V> entry = endEntry(last);
        if (entry != null) tree().unlink(entry);
        return snapshot(entry);
    }

    public K firstKey() { return endKey(false); }
    public K lastKey() { return endKey(true); }
    public Map.Entry<K, V> firstEntry() { return snapshot(endEntry(false)); }
    public Map.Entry<K, V> lastEntry() { return snapshot(endEntry(true)); }
    public Map.Entry<K, V> pollFirstEntry() { return pollEnd(false); }
    public Map.Entry<K, V> pollLastEntry() { return pollEnd(true); }
    public K lowerKey(K key) { return keyOf(nearestEntry(key, false, false)); }
    public K floorKey(K key) { return keyOf(nearestEntry(key, false, true)); }
    public K ceilingKey(K key) { return keyOf(nearestEntry(key, true, true)); }
    public K higherKey(K key) { return keyOf(nearestEntry(key, true, false)); }
    public Map.Entry<K, V> lowerEntry(K key) { return snapshot(nearestEntry(key, false, false)); }
    public Map.Entry<K, V> floorEntry(K key) { return snapshot(nearestEntry(key, false, true)); }
    public Map.Entry<K, V> ceilingEntry(K key) { return snapshot(nearestEntry(key, true, true)); }
    public Map.Entry<K, V> higherEntry(K key) { return snapshot(nearestEntry(key, true, false)); }

    public SortedMap<K, V> headMap(K to) { return headMap(to, false); }
    public SortedMap<K, V> tailMap(K from) { return tailMap(from, true); }
    public SortedMap<K, V> subMap(K from, K to) { return subMap(from, true, to, false); }
    public NavigableMap<K, V> headMap(K to, boolean inclusive) { return asRange().cut(true, to, inclusive); }
    public NavigableMap<K, V> tailMap(K from, boolean inclusive) { return asRange().cut(false, from, inclusive); }

    public NavigableMap<K, V> subMap(K from, boolean withFrom, K to, boolean withTo) {
        if (Bisection.compare(comparator(), from, to) > 0) throw new IllegalArgumentException("fromKey > toKey");
        return asRange().between(from, withFrom, to, withTo);
    }

    public NavigableMap<K, V> descendingMap() { return reversedView != null ? reversedView : (reversedView = asRange().reversed()); }
    public Set<Map.Entry<K, V>> entrySet() { return entryView != null ? entryView : (entryView = new MapEntries<K, V>(this)); }
    public Set<K> keySet() { return navigableKeySet(); }
    public NavigableSet<K> descendingKeySet() { return descendingMap().navigableKeySet(); }

    public NavigableSet<K> navigableKeySet() {
        if (keyView == null) keyView = new heaptest.SortedKeys.View<K>(this);
        return (NavigableSet<K>) keyView;
    }

    final <T> Iterator<T> walk(int part, boolean upwards) {
        TreeMap<K, V> tree = tree();
        return new Iterator<T>() {
            private TreeMap.Entry<K, V> ahead = endEntry(false), last = endEntry(true), visited;
            private int seen = tree.version;

            public boolean hasNext() { return ahead != null; }

            public T next() {
                if (ahead == null) throw new NoSuchElementException();
                if (seen != tree.version) throw new ConcurrentModificationException();
                TreeMap.Entry<K, V> entry = visited = ahead;
                ahead = entry == last ? null : entry.neighbour(upwards);
                return (T) (part == KEYS ? entry.key : part == VALUES ? entry.value : entry);
            }

            public void remove() {
                if (visited == null) throw new IllegalStateException();
                if (seen != tree.version) throw new ConcurrentModificationException();
                tree.unlink(visited);
                visited = null;
                seen = tree.version;
            }
        };
    }
}
