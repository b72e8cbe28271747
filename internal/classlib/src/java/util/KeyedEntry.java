package java.util;

import heaptest.Pair;

/** An entry made on demand, for the maps that keep none. */
final class KeyedEntry<K, V> extends Pair<K, V> {
    private final Map<K, V> map;
    private final K key;

    KeyedEntry(Map<K, V> map, K key) {
        this.map = map;
        this.key = key;
    }

    public K getKey() { return key; }
    public V getValue() { return map.get(key); }
    public V setValue(V value) { return map.put(key, value); }
}
