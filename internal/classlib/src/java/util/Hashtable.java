package java.util;

import heaptest.MapEntries;
import heaptest.MapKeys;
import heaptest.MapValues;
import heaptest.Maps;
import heaptest.Pair;
import heaptest.Viewable;
import java.io.Serializable;
import java.util.function.BiFunction;
import java.util.function.Function;

/** Chained buckets in a table that grows from n to 2n + 1, and is walked downwards. */
public class Hashtable<K, V> extends Dictionary<K, V> implements Map<K, V>, Viewable, Cloneable, Serializable {
    private static final class Entry<K, V> extends Pair<K, V> {
        int hash;
        K key;
        V value;
        Entry<K, V> next;

        public K getKey() { return key; }
        public V getValue() { return value; }

        public V setValue(V replacement) {
            V old = value;
            value = Objects.<V>requireNonNull(replacement);
            return old;
        }
    }

    private Entry<K, V>[] buckets;
    private int count, limit, version;
    private final float load;
    private Set<K> keyView;
    private Collection<V> valueView;
    private Set<Map.Entry<K, V>> entryView;

    public Hashtable() { this(11, 0.75f); }
    public Hashtable(int capacity) { this(capacity, 0.75f); }

    public Hashtable(int capacity, float load) {
        if (capacity < 0) throw new IllegalArgumentException("Illegal Capacity: " + capacity);
        if (!(load > 0)) throw new IllegalArgumentException("Illegal Load: " + load);
        this.load = load;
        newTable(capacity == 0 ? 1 : capacity);
    }

    public Hashtable(Map<? extends K, ? extends V> source) {
        this(Math.max(2 * source.size(), 11), 0.75f);
        putAll(source);
    }

    private void newTable(int length) {
        buckets = new Entry[length];
        limit = (int) (length * load);
    }

    private int index(int hash) { return (hash & 0x7fffffff) % buckets.length; }

    private void prepend(Entry<K, V> entry) {
        int index = index(entry.hash);
        entry.next = buckets[index];
        buckets[index] = entry;
    }

    private Entry<K, V> lookUp(int hash, Object key) {
        Entry<K, V> entry = buckets[index(hash)];
        while (entry != null && (entry.hash != hash || !entry.key.equals(key))) entry = entry.next;
        return entry;
    }

    protected void rehash() {
        Entry<K, V>[] old = buckets;
        newTable(2 * old.length + 1);
        for (int i = old.length - 1; i >= 0; i--) {
            for (Entry<K, V> entry = old[i], rest; entry != null; entry = rest) {
                rest = entry.next;
                prepend(entry);
            }
        }
    }

    public synchronized V get(Object key) {
        Entry<K, V> entry = lookUp(key.hashCode(), key);
        return entry == null ? null : entry.value;
    }

    public synchronized V put(K key, V value) {
        if (value == null) throw new NullPointerException();
        int hash = key.hashCode();
        Entry<K, V> entry = lookUp(hash, key);
        if (entry != null) return entry.setValue(value);
        if (count >= limit) rehash();
        entry = new Entry<K, V>();
        entry.hash = hash;
        entry.key = key;
        entry.value = value;
        prepend(entry);
        count++;
        version++;
        return null;
    }

    public synchronized V remove(Object key) {
        Entry<K, V> entry = lookUp(key.hashCode(), key);
        if (entry == null) return null;
        unlink(entry);
        return entry.value;
    }

    private synchronized void unlink(Entry<K, V> entry) {
        Entry<K, V> before = buckets[index(entry.hash)];
        if (before == entry) {
            buckets[index(entry.hash)] = entry.next;
        } else {
            while (before.next != entry) before = before.next;
            before.next = entry.next;
        }
        count--;
        version++;
    }

    public synchronized void putAll(Map<? extends K, ? extends V> others) {
        for (Map.Entry<? extends K, ? extends V> entry : others.entrySet()) put(entry.getKey(), entry.getValue());
    }

    public synchronized void clear() {
        Arrays.fill(buckets, null);
        count = 0;
        version++;
    }

    public synchronized Object clone() {
        try {
            Hashtable<K, V> copy = (Hashtable<K, V>) super.clone();
            copy.keyView = null;
            copy.valueView = null;
            copy.entryView = null;
            copy.count = 0;
            copy.newTable(buckets.length);
            // Last first, so that each chain keeps its order.
            Object[] entries = entrySet().toArray();
            for (int i = entries.length - 1; i >= 0; i--) copy.put(((Entry<K, V>) entries[i]).key, ((Entry<K, V>) entries[i]).value);
            return copy;
        } catch (CloneNotSupportedException e) {
            throw new InternalError();
        }
    }

    public synchronized int size() { return count; }
    public synchronized boolean isEmpty() { return count == 0; }
    public synchronized boolean containsKey(Object key) { return lookUp(key.hashCode(), key) != null; }
    public synchronized boolean contains(Object value) { return Maps.hasValue(this, Objects.requireNonNull(value)); }
    public boolean containsValue(Object value) { return contains(value); }
    public synchronized boolean equals(Object other) { return Maps.equal(this, other); }
    public synchronized int hashCode() { return entrySet().hashCode(); }
    public synchronized String toString() { return Maps.describe(this); }
    public synchronized V putIfAbsent(K key, V value) { return Map.super.putIfAbsent(key, value); }
    public synchronized V computeIfAbsent(K key, Function<? super K, ? extends V> maker) { return Map.super.computeIfAbsent(key, maker); }
    public synchronized V compute(K key, BiFunction<? super K, ? super V, ? extends V> change) { return Map.super.compute(key, change); }
    public synchronized V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> combine) { return Map.super.merge(key, value, combine); }

    public Set<K> keySet() { return keyView != null ? keyView : (keyView = new MapKeys<K>(this)); }
    public Collection<V> values() { return valueView != null ? valueView : (valueView = new MapValues<V>(this)); }
    public Set<Map.Entry<K, V>> entrySet() { return entryView != null ? entryView : (entryView = new MapEntries<K, V>(this)); }
    public Enumeration<K> keys() { return new Enumerator<K>(KEYS); }
    public Enumeration<V> elements() { return new Enumerator<V>(VALUES); }
    public <T> Iterator<T> viewIterator(int part) { return new Enumerator<T>(part); }

    private final class Enumerator<T> implements Enumeration<T>, Iterator<T> {
        private final Entry<K, V>[] table = buckets;
        private final int part;
        private int index = table.length, seen = version;
        private Entry<K, V> ahead, visited;

        Enumerator(int part) { this.part = part; }

        public boolean hasNext() { return hasMoreElements(); }

        public boolean hasMoreElements() {
            while (ahead == null && index > 0) ahead = table[--index];
            return ahead != null;
        }

        public T nextElement() {
            if (!hasMoreElements()) throw new NoSuchElementException("Hashtable Enumerator");
            visited = ahead;
            ahead = ahead.next;
            return (T) Pair.part(visited, part);
        }

        public T next() {
            if (seen != version) throw new ConcurrentModificationException();
            return nextElement();
        }

        public void remove() {
            if (visited == null) throw new IllegalStateException("Hashtable Enumerator");
            if (seen++ != version) throw new ConcurrentModificationException();
            unlink(visited);
            visited = null;
        }
    }
}
