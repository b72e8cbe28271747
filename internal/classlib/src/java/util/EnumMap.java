package java.util;

import heaptest.MapEntries;
import java.io.Serializable;

/** An array of values, indexed by ordinal. */
public class EnumMap<K extends Enum<K>, V> extends AbstractMap<K, V> implements Cloneable, Serializable {
    private static final Object NULL = new Object();

    private final Class<K> type;
    private final K[] constants;
    private Object[] slots;
    private int count;
    private Set<Map.Entry<K, V>> entryView;

    public EnumMap(Class<K> type) {
        this.type = type;
        constants = EnumSet.<K>constantsOf(type);
        slots = new Object[constants.length];
    }

    public EnumMap(Map<K, ? extends V> source) {
        this(EnumMap.<K>keyType(source));
        putAll(source);
    }

    private static <K extends Enum<K>> Class<K> keyType(Map<K, ?> source) {
        if (source instanceof EnumMap) return ((EnumMap<K, ?>) source).type;
        if (source.isEmpty()) throw new IllegalArgumentException("Specified map is empty");
        return source.keySet().iterator().next().getDeclaringClass();
    }

    private Object slotOf(Object key) {
        int index = EnumSet.indexIn(constants, key);
        return index < 0 ? null : slots[index];
    }

    private V unwrap(Object slot) { return slot == NULL ? null : (V) slot; }

    public int size() { return count; }
    public boolean containsKey(Object key) { return slotOf(key) != null; }
    public V get(Object key) { return unwrap(slotOf(key)); }

    public V put(K key, V value) {
        Object old = slots[key.ordinal()];
        slots[key.ordinal()] = value == null ? NULL : value;
        if (old == null) count++;
        return unwrap(old);
    }

    public V remove(Object key) {
        Object old = slotOf(key);
        if (old == null) return null;
        slots[((Enum<?>) key).ordinal()] = null;
        count--;
        return unwrap(old);
    }

    public void clear() {
        Arrays.fill(slots, null);
        count = 0;
    }

    public EnumMap<K, V> clone() {
        EnumMap<K, V> copy = (EnumMap<K, V>) copyFields();
        copy.entryView = null;
        copy.slots = slots.clone();
        return copy;
    }

    public Set<Map.Entry<K, V>> entrySet() { return entryView != null ? entryView : (entryView = new MapEntries<K, V>(this)); }

    public <T> Iterator<T> viewIterator(int part) {
        return new Iterator<T>() {
            private int index;
            private K visited;

            public boolean hasNext() {
                while (index < slots.length && slots[index] == null) index++;
                return index < slots.length;
            }

            public T next() {
                if (!hasNext()) throw new NoSuchElementException();
                visited = constants[index++];
                return (T) (part == KEYS ? visited : part == VALUES ? get(visited) : new KeyedEntry<K, V>(EnumMap.this, visited));
            }

            public void remove() {
                if (visited == null) throw new IllegalStateException();
                EnumMap.this.remove(visited);
                visited = null;
            }
        };
    }
}
