package java.util;

import heaptest.MapEntries;
import heaptest.MapKeys;
import heaptest.MapValues;
import heaptest.Pair;
import java.io.Serializable;

/** An array of values, indexed by ordinal. */
public class EnumMap<K extends Enum<K>, V> extends AbstractMap<K, V> implements Cloneable, Serializable {
    private static final Object NULL = new Object();

    final Class<K> keyType;
    private final K[] keyUniverse;
    private Object[] vals;
    private int size;
    private Set<Map.Entry<K, V>> entrySet;

    public EnumMap(Class<K> keyType) {
        this.keyType = keyType;
        keyUniverse = EnumSet.<K>constantsOf(keyType);
        vals = new Object[keyUniverse.length];
    }

    public EnumMap(EnumMap<K, ? extends V> source) { this((Map<K, ? extends V>) source); }

    public EnumMap(Map<K, ? extends V> source) {
        this(EnumMap.<K>keyType(source));
        putAll(source);
    }

    private static <K extends Enum<K>> Class<K> keyType(Map<K, ?> source) {
        if (source instanceof EnumMap) return ((EnumMap<K, ?>) source).keyType;
        if (source.isEmpty()) throw new IllegalArgumentException("Specified map is empty");
        return source.keySet().iterator().next().getDeclaringClass();
    }

    private Object slotOf(Object key) {
        int index = EnumSet.indexIn(keyUniverse, key);
        return index < 0 ? null : vals[index];
    }

    private V unwrap(Object slot) { return slot == NULL ? null : (V) slot; }

    public int size() { return size; }
    public boolean containsKey(Object key) { return slotOf(key) != null; }
    public V get(Object key) { return unwrap(slotOf(key)); }

    public V put(K key, V value) {
        EnumSet.checkType(keyType, key);
        Object old = vals[key.ordinal()];
        vals[key.ordinal()] = value == null ? NULL : value;
        if (old == null) size++;
        return unwrap(old);
    }

    public V remove(Object key) {
        Object old = slotOf(key);
        if (old == null) return null;
        vals[((Enum<?>) key).ordinal()] = null;
        size--;
        return unwrap(old);
    }

    public void clear() {
        Arrays.fill(vals, null);
        size = 0;
    }

    public EnumMap<K, V> clone() {
        EnumMap<K, V> copy = (EnumMap<K, V>) copyFields();
        copy.entrySet = null;
        copy.vals = vals.clone();
        return copy;
    }

    public Set<K> keySet() { return keySet != null ? keySet : (keySet = new KeySet()); }
    public Collection<V> values() { return values != null ? values : (values = new Values()); }
    public Set<Map.Entry<K, V>> entrySet() { return entrySet != null ? entrySet : (entrySet = new EntrySet()); }

    private final class KeySet extends MapKeys<K> {
        protected Map<K, V> map() { return EnumMap.this; }
        public Iterator<K> iterator() { return new EnumMapIterator<K>(Pair.KEY); }
    }

    private final class Values extends MapValues<V> {
        protected Map<K, V> map() { return EnumMap.this; }
        public Iterator<V> iterator() { return new EnumMapIterator<V>(Pair.VALUE); }
    }

    private final class EntrySet extends MapEntries<K, V> {
        protected Map<K, V> map() { return EnumMap.this; }
        public Iterator<Map.Entry<K, V>> iterator() { return new EnumMapIterator<Map.Entry<K, V>>(Pair.ENTRY); }
    }

    private final class EnumMapIterator<T> implements Iterator<T> {
        private final byte part;
        private int index;
        private K visited;

        EnumMapIterator(int part) { this.part = (byte) part; }

        public boolean hasNext() {
            while (index < vals.length && vals[index] == null) index++;
            return index < vals.length;
        }

        public T next() {
            if (!hasNext()) throw new NoSuchElementException();
            visited = keyUniverse[index++];
            return (T) (part == Pair.KEY ? visited : part == Pair.VALUE ? get(visited) : new Entry(visited));
        }

        public void remove() {
            if (visited == null) throw new IllegalStateException();
            EnumMap.this.remove(visited);
            visited = null;
        }
    }

    private final class Entry extends KeyedEntry<K, V> {
        Entry(K key) { super(key); }

        Map<K, V> map() { return EnumMap.this; }
    }
}
