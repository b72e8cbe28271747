package java.util;

import heaptest.MapEntries;
import heaptest.MapKeys;
import heaptest.MapValues;
import heaptest.Pair;
import java.io.Serializable;

/** Open addressing, with each value beside its key, at most two thirds full. */
public class IdentityHashMap<K, V> extends AbstractMap<K, V> implements Map<K, V>, Cloneable, Serializable {
    private static final Object NULL = new Object();

    private Object[] table;
    private int size, modCount;
    //#if Library.AlternativeHashing
    private int threshold; // only takes its room
    //#endif
    private Set<Map.Entry<K, V>> entrySet;

    public IdentityHashMap() { table = new Object[64]; }

    public IdentityHashMap(int expected) {
        if (expected < 0) throw new IllegalArgumentException("expectedMaxSize is negative: " + expected);
        table = new Object[2 * Math.max(Integer.highestOneBit(3 * expected), 4)];
    }

    public IdentityHashMap(Map<? extends K, ? extends V> source) {
        this((int) ((1 + source.size()) * 1.1));
        putAll(source);
    }

    /** The key's slot, or the free one where it belongs. */
    private int probe(Object key) {
        if (key == null) key = NULL;
        int mask = table.length - 1, slot = System.identityHashCode(key) * -254 & mask;
        while (table[slot] != null && table[slot] != key) slot = slot + 2 & mask;
        return slot;
    }

    public int size() { return size; }
    public boolean containsKey(Object key) { return table[probe(key)] != null; }
    public V get(Object key) { return (V) table[probe(key) + 1]; }

    public boolean containsValue(Object value) {
        for (int slot = 0; slot < table.length; slot += 2) {
            if (table[slot] != null && table[slot + 1] == value) return true;
        }
        return false;
    }

    public V put(K key, V value) {
        int slot = probe(key);
        if (table[slot] == null) {
            if (3 * (size + 1) > table.length) {
                Object[] old = table;
                table = new Object[2 * old.length];
                for (int i = 0; i < old.length; i += 2) if (old[i] != null) resettle(old, i);
                slot = probe(key);
            }
            table[slot] = key == null ? NULL : key;
            size++;
            modCount++;
        }
        V old = (V) table[slot + 1];
        table[slot + 1] = value;
        return old;
    }

    private void resettle(Object[] traversed, int from) {
        Object key = traversed[from], value = traversed[from + 1];
        traversed[from] = traversed[from + 1] = null;
        int slot = probe(key);
        table[slot] = key;
        table[slot + 1] = value;
    }

    public V remove(Object key) {
        int slot = probe(key);
        if (table[slot] == null) return null;
        V old = (V) table[slot + 1];
        table[slot] = table[slot + 1] = null;
        // The keys that follow may have come past this slot.
        while (table[slot = slot + 2 & table.length - 1] != null) resettle(table, slot);
        size--;
        modCount++;
        return old;
    }

    //#if Library.IdentityMapComparesValues
    public boolean remove(Object key, Object value) { return containsKey(key) && get(key) == value && remove(key) == value; }
    public boolean replace(K key, V expected, V value) { return containsKey(key) && get(key) == expected && put(key, value) == expected; }
    //#endif

    public void clear() {
        Arrays.fill(table, null);
        size = 0;
        modCount++;
    }

    public Object clone() {
        IdentityHashMap<K, V> copy = (IdentityHashMap<K, V>) copyFields();
        copy.entrySet = null;
        copy.table = table.clone();
        return copy;
    }

    public Set<K> keySet() { return keySet != null ? keySet : (keySet = new KeySet()); }
    public Collection<V> values() { return values != null ? values : (values = new Values()); }
    public Set<Map.Entry<K, V>> entrySet() { return entrySet != null ? entrySet : (entrySet = new EntrySet()); }

    private final class KeySet extends MapKeys<K> {
        protected Map<K, V> map() { return IdentityHashMap.this; }
        public Iterator<K> iterator() { return new IdentityHashMapIterator<K>(Pair.KEY); }
        public int hashCode() {
            int sum = 0;
            for (K key : this) sum += System.identityHashCode(key);
            return sum;
        }

        public boolean removeAll(Collection<?> others) { return removeIf(others::contains); }
    }

    private final class Values extends MapValues<V> {
        protected Map<K, V> map() { return IdentityHashMap.this; }
        public Iterator<V> iterator() { return new IdentityHashMapIterator<V>(Pair.VALUE); }
        public boolean remove(Object value) {
            for (Iterator<V> it = iterator(); it.hasNext(); ) {
                if (it.next() != value) continue;
                it.remove();
                return true;
            }
            return false;
        }
    }

    private final class EntrySet extends MapEntries<K, V> {
        protected Map<K, V> map() { return IdentityHashMap.this; }
        public Iterator<Map.Entry<K, V>> iterator() { return new IdentityHashMapIterator<Map.Entry<K, V>>(Pair.ENTRY); }
        public boolean contains(Object candidate) { return candidate instanceof Map.Entry<?, ?> entry && maps(entry.getKey(), entry.getValue()); }
        public boolean removeAll(Collection<?> others) { return removeIf(others::contains); }
    }

    private final class IdentityHashMapIterator<T> implements Iterator<T> {
        private final byte part;
        private Object[] traversed = table;
        private int slot, expectedModCount = modCount;
        private Object visited;

        IdentityHashMapIterator(int part) { this.part = (byte) part; }

        public boolean hasNext() {
            while (slot < traversed.length && traversed[slot] == null) slot += 2;
            return slot < traversed.length;
        }

        public T next() {
            if (expectedModCount != modCount) throw new ConcurrentModificationException();
            if (!hasNext()) throw new NoSuchElementException();
            visited = traversed[slot];
            slot += 2;
            K key = visited == NULL ? null : (K) visited;
            return (T) (part == Pair.KEY ? key : part == Pair.VALUE ? get(key) : new Entry(key));
        }

        public void remove() {
            if (visited == null) throw new IllegalStateException();
            if (expectedModCount != modCount) throw new ConcurrentModificationException();
            if (traversed == table) traversed = table.clone(); // removal moves other keys
            IdentityHashMap.this.remove(visited);
            visited = null;
            expectedModCount = modCount;
        }
    }

    private boolean maps(Object key, Object value) { return containsKey(key) && get(key) == value; }
    public int hashCode() { return entrySet().hashCode(); }
    public boolean equals(Object other) { return other == this || other instanceof Map<?, ?> theirs && entrySet().equals(theirs.entrySet()); }

    private final class Entry extends KeyedEntry<K, V> {
        Entry(K key) { super(key); }

        Map<K, V> map() { return IdentityHashMap.this; }
        public boolean equals(Object other) { return other instanceof Map.Entry<?, ?> entry && entry.getKey() == getKey() && entry.getValue() == getValue(); }
        public int hashCode() { return System.identityHashCode(getKey()) ^ System.identityHashCode(getValue()); }
    }
}
