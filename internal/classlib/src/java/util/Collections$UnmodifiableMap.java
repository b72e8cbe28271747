package java.util;

import heaptest.Pair;
import java.io.Serializable;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Stream;

class Collections$UnmodifiableMap<K, V> implements Map<K, V>, Serializable {
    final Map<K, V> m;
    private Set<K> keySet;
    private Set<Map.Entry<K, V>> entrySet;
    private Collection<V> values;

    Collections$UnmodifiableMap(Map<K, V> inner) { m = Objects.requireNonNull(inner); }

    public boolean equals(Object other) { return other == this || m.equals(other); }
    public int size() { return m.size(); }
    public boolean isEmpty() { return m.isEmpty(); }
    public boolean containsKey(Object key) { return m.containsKey(key); }
    public boolean containsValue(Object value) { return m.containsValue(value); }
    public V get(Object key) { return m.get(key); }
    public V getOrDefault(Object key, V fallback) { return m.getOrDefault(key, fallback); }
    public void forEach(BiConsumer<? super K, ? super V> action) { m.forEach(action); }
    public int hashCode() { return m.hashCode(); }
    public String toString() { return m.toString(); }
    public V remove(Object key) { throw new UnsupportedOperationException(); }
    public boolean remove(Object key, Object value) { throw new UnsupportedOperationException(); }
    public void clear() { throw new UnsupportedOperationException(); }
    public V put(K key, V value) { throw new UnsupportedOperationException(); }
    public V putIfAbsent(K key, V value) { throw new UnsupportedOperationException(); }
    public void putAll(Map<? extends K, ? extends V> others) { throw new UnsupportedOperationException(); }
    public V replace(K key, V value) { throw new UnsupportedOperationException(); }
    public boolean replace(K key, V expected, V value) { throw new UnsupportedOperationException(); }
    public void replaceAll(BiFunction<? super K, ? super V, ? extends V> change) { throw new UnsupportedOperationException(); }
    public V computeIfAbsent(K key, Function<? super K, ? extends V> maker) { throw new UnsupportedOperationException(); }
    public V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> change) { throw new UnsupportedOperationException(); }
    public V compute(K key, BiFunction<? super K, ? super V, ? extends V> change) { throw new UnsupportedOperationException(); }
    public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> combine) { throw new UnsupportedOperationException(); }
    public Set<K> keySet() { return keySet != null ? keySet : (keySet = new Collections$UnmodifiableSet<K>(m.keySet())); }
    public Collection<V> values() { return values != null ? values : (values = new Collections$UnmodifiableCollection<V>(m.values())); }
    public Set<Map.Entry<K, V>> entrySet() { return entrySet != null ? entrySet : (entrySet = new UnmodifiableEntrySet<K, V>(m.entrySet())); }

    static <K, V> Map.Entry<K, V> guard(Map.Entry<K, V> entry) { return entry == null ? null : new UnmodifiableEntry<K, V>(entry); }

    private static final class UnmodifiableEntrySet<K, V> extends GuardedEntries<K, V> {
        UnmodifiableEntrySet(Set<Map.Entry<K, V>> inner) { super(inner); }

        Map.Entry<K, V> guard(Map.Entry<K, V> entry) { return new UnmodifiableEntry<K, V>(entry); }
        void checkWritable() { throw new UnsupportedOperationException(); }

        // Declared again, as reflection can tell.
        public void forEach(Consumer<? super Map.Entry<K, V>> action) { super.forEach(action); }
        public <T> T[] toArray(IntFunction<T[]> maker) { return super.toArray(maker); }
        public Stream<Map.Entry<K, V>> stream() { return super.stream(); }
        public Stream<Map.Entry<K, V>> parallelStream() { return super.parallelStream(); }
    }

    private static final class UnmodifiableEntry<K, V> extends Pair<K, V> {
        private final Map.Entry<K, V> e;

        UnmodifiableEntry(Map.Entry<K, V> inner) { e = inner; }

        public K getKey() { return e.getKey(); }
        public V getValue() { return e.getValue(); }
        public V setValue(V value) { throw new UnsupportedOperationException(); }
    }
}
