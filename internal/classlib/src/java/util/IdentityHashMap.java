package java.util;

import heaptest.MapEntries;
import java.io.Serializable;

/** Open addressing, with each value beside its key, at most two thirds full. */
public class IdentityHashMap<K, V> extends AbstractMap<K, V> implements Map<K, V>, Cloneable, Serializable {
    private static final Object NULL = new Object();

    private Object[] slots;
    private int count, version;
    private Set<Map.Entry<K, V>> entryView;

    public IdentityHashMap() { slots = new Object[64]; }

    public IdentityHashMap(int expected) {
        if (expected < 0) throw new IllegalArgumentException("expectedMaxSize is negative: " + expected);
        slots = new Object[2 * Math.max(Integer.highestOneBit(3 * expected), 4)];
    }

    public IdentityHashMap(Map<? extends K, ? extends V> source) {
        this((int) ((1 + source.size()) * 1.1));
        putAll(source);
    }

    /** The key's slot, or the free one where it belongs. */
    private int probe(Object key) {
        if (key == null) key = NULL;
        int mask = slots.length - 1, slot = System.identityHashCode(key) * -254 & mask;
        while (slots[slot] != null && slots[slot] != key) slot = slot + 2 & mask;
        return slot;
    }

    public int size() { return count; }
    public boolean containsKey(Object key) { return slots[probe(key)] != null; }
    public V get(Object key) { return (V) slots[probe(key) + 1]; }

    public boolean containsValue(Object value) {
        for (int slot = 0; slot < slots.length; slot += 2) {
            if (slots[slot] != null && slots[slot + 1] == value) return true;
        }
        return false;
    }

    public V put(K key, V value) {
        int slot = probe(key);
        if (slots[slot] == null) {
            if (3 * (count + 1) > slots.length) {
                Object[] old = slots;
                slots = new Object[2 * old.length];
                for (int i = 0; i < old.length; i += 2) if (old[i] != null) resettle(old, i);
                slot = probe(key);
            }
            slots[slot] = key == null ? NULL : key;
            count++;
            version++;
        }
        V old = (V) slots[slot + 1];
        slots[slot + 1] = value;
        return old;
    }

    private void resettle(Object[] table, int from) {
        Object key = table[from], value = table[from + 1];
        table[from] = table[from + 1] = null;
        int slot = probe(key);
        slots[slot] = key;
        slots[slot + 1] = value;
    }

    public V remove(Object key) {
        int slot = probe(key);
        if (slots[slot] == null) return null;
        V old = (V) slots[slot + 1];
        slots[slot] = slots[slot + 1] = null;
        // The keys that follow may have come past this slot.
        while (slots[slot = slot + 2 & slots.length - 1] != null) resettle(slots, slot);
        count--;
        version++;
        return old;
    }

    public void clear() {
        Arrays.fill(slots, null);
        count = 0;
        version++;
    }

    public Object clone() {
        IdentityHashMap<K, V> copy = (IdentityHashMap<K, V>) copyFields();
        copy.entryView = null;
        copy.slots = slots.clone();
        return copy;
    }

    public Set<Map.Entry<K, V>> entrySet() { return entryView != null ? entryView : (entryView = new MapEntries<K, V>(this)); }

    public <T> Iterator<T> viewIterator(int part) {
        return new Iterator<T>() {
            private Object[] table = slots;
            private int slot, seen = version;
            private Object visited;

            public boolean hasNext() {
                while (slot < table.length && table[slot] == null) slot += 2;
                return slot < table.length;
            }

            public T next() {
                if (seen != version) throw new ConcurrentModificationException();
                if (!hasNext()) throw new NoSuchElementException();
                visited = table[slot];
                slot += 2;
                K key = visited == NULL ? null : (K) visited;
                return (T) (part == KEYS ? key : part == VALUES ? get(key) : new KeyedEntry<K, V>(IdentityHashMap.this, key));
            }

            public void remove() {
                if (visited == null) throw new IllegalStateException();
                if (seen != version) throw new ConcurrentModificationException();
                if (table == slots) table = slots.clone(); // removal moves other keys
                IdentityHashMap.this.remove(visited);
                visited = null;
                seen = version;
            }
        };
    }
}
