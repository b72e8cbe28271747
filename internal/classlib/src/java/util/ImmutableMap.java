package java.util;

import heaptest.MapEntries;

/** What Map.of returns: keys and values side by side, in a table like ImmutableSet's. */
final class ImmutableMap<K, V> extends AbstractMap<K, V> {
    private final Object[] slots;
    private final int count;

    ImmutableMap(Object... keysAndValues) {
        count = keysAndValues.length / 2;
        slots = new Object[4 * count];
        for (int i = 0; i < keysAndValues.length; i += 2) {
            int slot = ImmutableSet.probe(slots, 2, keysAndValues[i]);
            if (slots[slot] != null) throw new IllegalArgumentException("duplicate key: " + keysAndValues[i]);
            slots[slot] = keysAndValues[i];
            slots[slot + 1] = Objects.requireNonNull(keysAndValues[i + 1]);
        }
    }

    static <K, V> Map<K, V> ofEntries(Object[] entries) {
        Object[] flat = new Object[2 * entries.length];
        for (int i = 0; i < entries.length; i++) {
            flat[2 * i] = ((Map.Entry<?, ?>) entries[i]).getKey();
            flat[2 * i + 1] = ((Map.Entry<?, ?>) entries[i]).getValue();
        }
        return new ImmutableMap<K, V>(flat);
    }

    public int size() { return count; }
    public V get(Object key) { return slots.length == 0 ? null : (V) slots[ImmutableSet.probe(slots, 2, key) + 1]; }
    public boolean containsKey(Object key) { return get(key) != null; }
    public Set<Map.Entry<K, V>> entrySet() { return new MapEntries<K, V>(this); }
    public V remove(Object key) { throw new UnsupportedOperationException(); }
    public void clear() { throw new UnsupportedOperationException(); }

    public <T> Iterator<T> viewIterator(int part) {
        return ImmutableSet.<T>walk(slots, 2, slot -> (T) (part == ENTRIES ? Map.<Object, Object>entry(slots[slot], slots[slot + 1]) : slots[slot + part]));
    }
}
