package java.util;

import heaptest.Pair;
import java.io.Serializable;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;

class Collections$CheckedMap<K, V> implements Map<K, V>, Serializable {
    private final Map<K, V> m;
    final Class<K> keyType;
    final Class<V> valueType;
    private Set<Map.Entry<K, V>> entrySet;

    Collections$CheckedMap(Map<K, V> inner, Class<K> keyType, Class<V> valueType) {
        m = Objects.requireNonNull(inner);
        this.keyType = Objects.requireNonNull(keyType);
        this.valueType = Objects.requireNonNull(valueType);
    }

    private K key(K key) { return Collections$CheckedCollection.require(keyType, key, "key", "map"); }
    private V value(V value) { return Collections$CheckedCollection.require(valueType, value, "value", "map"); }

    private BiFunction<K, V, V> checking(BiFunction<? super K, ? super V, ? extends V> change) {
        Objects.requireNonNull(change);
        return (key, old) -> value(change.apply(key(key), old));
    }

    public boolean equals(Object other) { return other == this || m.equals(other); }
    public int size() { return m.size(); }
    public boolean isEmpty() { return m.isEmpty(); }
    public boolean containsKey(Object key) { return m.containsKey(key); }
    public boolean containsValue(Object value) { return m.containsValue(value); }
    public V get(Object key) { return m.get(key); }
    public void forEach(BiConsumer<? super K, ? super V> action) { m.forEach(action); }
    public int hashCode() { return m.hashCode(); }
    public String toString() { return m.toString(); }
    public V remove(Object key) { return m.remove(key); }
    public boolean remove(Object key, Object value) { return m.remove(key, value); }
    public void clear() { m.clear(); }
    public Set<K> keySet() { return m.keySet(); }
    public Collection<V> values() { return m.values(); }
    public Set<Map.Entry<K, V>> entrySet() { return entrySet != null ? entrySet : (entrySet = new CheckedEntrySet()); }
    public V put(K key, V value) { return m.put(key(key), value(value)); }
    public V putIfAbsent(K key, V value) { return m.putIfAbsent(key(key), value(value)); }
    public V replace(K key, V value) { return m.replace(key(key), value(value)); }
    public boolean replace(K key, V expected, V value) { return m.replace(key(key), expected, value(value)); }
    public void replaceAll(BiFunction<? super K, ? super V, ? extends V> change) { m.replaceAll(checking(change)); }
    public V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> change) { return m.computeIfPresent(key, checking(change)); }
    public V compute(K key, BiFunction<? super K, ? super V, ? extends V> change) { return m.compute(key, checking(change)); }

    public V computeIfAbsent(K key, Function<? super K, ? extends V> maker) {
        Objects.requireNonNull(maker);
        return m.computeIfAbsent(key, absent -> value(maker.apply(key(absent))));
    }

    public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> combine) {
        Objects.requireNonNull(combine);
        //#if Library.MergeChecksArguments
        value(value);
        key(key);
        //#endif
        return m.merge(key, value, (old, added) -> value(combine.apply(old, added)));
    }

    public void putAll(Map<? extends K, ? extends V> others) {
        List<Map.Entry<K, V>> copy = new ArrayList<>();
        for (Map.Entry<? extends K, ? extends V> entry : others.entrySet()) copy.add(new AbstractMap.SimpleEntry<K, V>(key(entry.getKey()), value(entry.getValue())));
        for (Map.Entry<K, V> entry : copy) m.put(entry.getKey(), entry.getValue());
    }

    final Map.Entry<K, V> guard(Map.Entry<K, V> entry) {
        return entry == null ? null : new Pair<K, V>() {
            public K getKey() { return entry.getKey(); }
            public V getValue() { return entry.getValue(); }
            public V setValue(V value) { return entry.setValue(value(value)); }
            public boolean equals(Object other) { return other == this || entry.equals(other); }
            public int hashCode() { return entry.hashCode(); }
            public String toString() { return entry.toString(); }
        };
    }

    private final class CheckedEntrySet extends GuardedEntries<K, V> {
        CheckedEntrySet() { super(m.entrySet()); }

        Map.Entry<K, V> guard(Map.Entry<K, V> entry) { return Collections$CheckedMap.this.guard(entry); }
        void checkWritable() {}
    }
}
