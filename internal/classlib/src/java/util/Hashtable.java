package java.util;

import heaptest.MapEntries;
import heaptest.MapKeys;
import heaptest.MapValues;
import heaptest.Maps;
import heaptest.Pair;
import java.io.Serializable;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;

/** Chained buckets in a table that grows from n to 2n + 1, and is walked downwards. */
public class Hashtable<K, V> extends Dictionary<K, V> implements Map<K, V>, Cloneable, Serializable {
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

    private Entry<K, V>[] table;
    private int count, threshold, modCount;
    private final float loadFactor;
    //#if Library.AlternativeHashing
    private int hashSeed;
    //#endif
    private Set<K> keySet;
    private Collection<V> values;
    private Set<Map.Entry<K, V>> entrySet;

    public Hashtable() { this(11, 0.75f); }
    public Hashtable(int capacity) { this(capacity, 0.75f); }

    public Hashtable(int capacity, float loadFactor) {
        if (capacity < 0) throw new IllegalArgumentException("Illegal Capacity: " + capacity);
        if (!(loadFactor > 0)) throw new IllegalArgumentException("Illegal Load: " + loadFactor);
        this.loadFactor = loadFactor;
        newTable(capacity == 0 ? 1 : capacity);
    }

    public Hashtable(Map<? extends K, ? extends V> source) {
        this(Math.max(2 * source.size(), 11), 0.75f);
        putAll(source);
    }

    /** For Properties, which needs no table where it keeps its entries elsewhere. */
    Hashtable(Void none) { loadFactor = 0; }

    private void newTable(int length) {
        table = new Entry[length];
        threshold = (int) (length * loadFactor);
    }

    private int index(int hash) { return (hash & 0x7fffffff) % table.length; }

    private void prepend(Entry<K, V> entry) {
        int index = index(entry.hash);
        entry.next = table[index];
        table[index] = entry;
    }

    private Entry<K, V> lookUp(int hash, Object key) {
        Entry<K, V> entry = table[index(hash)];
        while (entry != null && (entry.hash != hash || !entry.key.equals(key))) entry = entry.next;
        return entry;
    }

    protected void rehash() {
        Entry<K, V>[] old = table;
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
        if (count >= threshold) rehash();
        entry = new Entry<K, V>();
        entry.hash = hash;
        entry.key = key;
        entry.value = value;
        prepend(entry);
        count++;
        modCount++;
        return null;
    }

    public synchronized V remove(Object key) {
        Entry<K, V> entry = lookUp(key.hashCode(), key);
        if (entry == null) return null;
        unlink(entry);
        return entry.value;
    }

    private synchronized void unlink(Entry<K, V> entry) {
        Entry<K, V> before = table[index(entry.hash)];
        if (before == entry) {
            table[index(entry.hash)] = entry.next;
        } else {
            while (before.next != entry) before = before.next;
            before.next = entry.next;
        }
        count--;
        modCount++;
    }

    public synchronized void putAll(Map<? extends K, ? extends V> others) {
        for (Map.Entry<? extends K, ? extends V> entry : others.entrySet()) put(entry.getKey(), entry.getValue());
    }

    public synchronized void clear() {
        Arrays.fill(table, null);
        count = 0;
        modCount++;
    }

    public synchronized Object clone() {
        try {
            Hashtable<K, V> copy = (Hashtable<K, V>) super.clone();
            if (table == null) return copy;
            copy.keySet = null;
            copy.values = null;
            copy.entrySet = null;
            copy.count = 0;
            copy.newTable(table.length);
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
    public synchronized boolean contains(Object value) {
        Objects.requireNonNull(value);
        for (Entry<K, V> entry : table) for (; entry != null; entry = entry.next) if (entry.value.equals(value)) return true;
        return false;
    }

    public synchronized void forEach(BiConsumer<? super K, ? super V> action) {
        Objects.requireNonNull(action);
        int version = modCount;
        for (Entry<K, V> entry : table) {
            for (; entry != null; entry = entry.next) {
                action.accept(entry.key, entry.value);
                if (version != modCount) throw new ConcurrentModificationException();
            }
        }
    }

    public synchronized V getOrDefault(Object key, V fallback) { return Map.super.getOrDefault(key, fallback); }
    public synchronized boolean remove(Object key, Object value) { return Map.super.remove(key, Objects.requireNonNull(value)); }
    public synchronized V replace(K key, V value) { return Map.super.replace(key, Objects.requireNonNull(value)); }
    public synchronized boolean replace(K key, V expected, V value) { return Map.super.replace(key, Objects.requireNonNull(expected), Objects.requireNonNull(value)); }
    public synchronized void replaceAll(BiFunction<? super K, ? super V, ? extends V> change) { Map.super.replaceAll(change); }
    public synchronized V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> change) { return Map.super.computeIfPresent(key, change); }
    public boolean containsValue(Object value) { return contains(value); }
    public synchronized boolean equals(Object other) { return Maps.equal(this, other); }
    /** A table that holds itself counts as 0 there. Its threshold is negative while it is being hashed. */
    public synchronized int hashCode() {
        if (threshold < 0) return 0;
        threshold = ~threshold;
        try {
            return entrySet().hashCode();
        } finally {
            threshold = ~threshold;
        }
    }
    public synchronized String toString() { return Maps.describe(this); }
    public synchronized V putIfAbsent(K key, V value) { return Map.super.putIfAbsent(key, value); }
    public synchronized V computeIfAbsent(K key, Function<? super K, ? extends V> maker) {
        Objects.requireNonNull(maker);
        V old = get(key);
        return old != null ? old : settle(key, modCount, maker.apply(key));
    }
    public synchronized V compute(K key, BiFunction<? super K, ? super V, ? extends V> change) { return settle(key, modCount, Objects.requireNonNull(change).apply(key, get(key))); }

    public synchronized V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> combine) {
        if (value == null || combine == null) throw new NullPointerException();
        V old = get(key);
        return settle(key, modCount, old == null ? value : combine.apply(old, value));
    }

    /** Stores or, if it is null, removes what a function made while the table was at the given version. */
    private V settle(K key, int before, V value) {
        //#if Library.ComputeDetectsChange
        if (before != modCount) throw new ConcurrentModificationException();
        //#endif
        if (value == null) remove(key);
        else put(key, value);
        return value;
    }

    public Set<K> keySet() { return keySet != null ? keySet : (keySet = new Collections$SynchronizedSet<K>(new KeySet(), this)); }
    public Collection<V> values() { return values != null ? values : (values = new Collections$SynchronizedCollection<V>(new ValueCollection(), this)); }
    public Set<Map.Entry<K, V>> entrySet() { return entrySet != null ? entrySet : (entrySet = new Collections$SynchronizedSet<Map.Entry<K, V>>(new EntrySet(), this)); }

    public Enumeration<K> keys() { return count == 0 ? Collections.<K>emptyEnumeration() : new Enumerator<K>(Pair.KEY, false); }
    public Enumeration<V> elements() { return count == 0 ? Collections.<V>emptyEnumeration() : new Enumerator<V>(Pair.VALUE, false); }

    private final class KeySet extends MapKeys<K> {
        protected Map<K, V> map() { return Hashtable.this; }
        public Iterator<K> iterator() { return count == 0 ? Collections.<K>emptyIterator() : new Enumerator<K>(Pair.KEY, true); }
    }

    private final class ValueCollection extends MapValues<V> {
        protected Map<K, V> map() { return Hashtable.this; }
        public Iterator<V> iterator() { return count == 0 ? Collections.<V>emptyIterator() : new Enumerator<V>(Pair.VALUE, true); }
    }

    private final class EntrySet extends MapEntries<K, V> {
        protected Map<K, V> map() { return Hashtable.this; }
        public Iterator<Map.Entry<K, V>> iterator() { return count == 0 ? Collections.<Map.Entry<K, V>>emptyIterator() : new Enumerator<Map.Entry<K, V>>(Pair.ENTRY, true); }
    }

    private final class Enumerator<T> implements Enumeration<T>, Iterator<T> {
        private final Entry<K, V>[] table = Hashtable.this.table;
        private final int type;
        private final boolean iterator;
        private int index = table.length, expectedModCount = modCount;
        private Entry<K, V> entry, lastReturned;

        Enumerator(int type, boolean iterator) {
            this.type = type;
            this.iterator = iterator;
        }

        public boolean hasNext() { return hasMoreElements(); }

        public boolean hasMoreElements() {
            while (entry == null && index > 0) entry = table[--index];
            return entry != null;
        }

        public T nextElement() {
            if (!hasMoreElements()) throw new NoSuchElementException("Hashtable Enumerator");
            lastReturned = entry;
            entry = entry.next;
            return (T) Pair.part(lastReturned, type);
        }

        public T next() {
            if (expectedModCount != modCount) throw new ConcurrentModificationException();
            return nextElement();
        }

        public void remove() {
            if (!iterator) throw new UnsupportedOperationException();
            if (lastReturned == null) throw new IllegalStateException("Hashtable Enumerator");
            if (expectedModCount++ != modCount) throw new ConcurrentModificationException();
            unlink(lastReturned);
            lastReturned = null;
        }
    }
}
