package java.util;

import heaptest.Viewable;

/** Walks a HashMap's buckets upwards. */
final class HashIterator<K, V, T> implements Iterator<T> {
    private final HashMap<K, V> map;
    private final int part;
    private HashMap.Node<K, V> ahead, visited;
    private int index;
    private int version;

    HashIterator(HashMap<K, V> map, int part) {
        this.map = map;
        this.part = part;
        version = map.version;
        if (map.count > 0) findBucket();
    }

    private void findBucket() {
        HashMap.Node<K, V>[] table = map.buckets;
        HashMap.Node<K, V> node = null;
        int i = index;
        while (node == null && i < table.length) node = table[i++];
        index = i;
        ahead = node;
    }

    public boolean hasNext() { return ahead != null; }

    // One for each view, since the JDK's stack traces differ.
    private static RuntimeException staleKeys() { return new ConcurrentModificationException(); }
    private static RuntimeException staleValues() { return new ConcurrentModificationException(); }
    private static RuntimeException staleEntries() { return new ConcurrentModificationException(); }

    public T next() {
        if (version != map.version) throw part == Viewable.KEYS ? staleKeys() : part == Viewable.VALUES ? staleValues() : staleEntries();
        HashMap.Node<K, V> node = ahead;
        if (node == null) throw new NoSuchElementException();
        visited = node;
        if ((ahead = node.next) == null) findBucket();
        return (T) (part == Viewable.KEYS ? node.key : part == Viewable.VALUES ? node.value : node);
    }

    public void remove() {
        if (visited == null) throw new IllegalStateException();
        if (version != map.version) throw new ConcurrentModificationException();
        map.unlink(visited, true);
        visited = null;
        version = map.version;
    }
}
