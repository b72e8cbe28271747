package java.util;

import heaptest.MapEntries;
import heaptest.MapKeys;
import heaptest.MapValues;
import heaptest.Maps;
import heaptest.Pair;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;

/** Each entry is a weak reference to its key. The next use of the map drops those that the collector has queued. */
public class WeakHashMap<K, V> extends AbstractMap<K, V> implements Map<K, V> {
    private static final Object NULL = new Object();

    private static final class Entry<K, V> extends WeakReference<Object> implements Map.Entry<K, V> {
        V value;
        int hash;
        Entry<K, V> next;

        Entry(Object key, ReferenceQueue<Object> queue) { super(key, queue); }

        public V getValue() { return value; }
        public boolean equals(Object other) { return new AbstractMap.SimpleEntry<K, V>(this).equals(other); }
        public int hashCode() { return Objects.hashCode(getKey()) ^ Objects.hashCode(value); }
        public String toString() { return getKey() + "=" + value; }

        public K getKey() {
            Object key = get();
            return key == NULL ? null : (K) key;
        }

        public V setValue(V replacement) {
            V old = value;
            value = replacement;
            return old;
        }
    }

    private final ReferenceQueue<Object> queue = new ReferenceQueue<Object>();
    private Entry<K, V>[] table;
    private int size, threshold, modCount;
    private final float loadFactor;
    private Set<Map.Entry<K, V>> entrySet;
    //#if Library.AlternativeHashing
    private int hashSeed;
    private boolean useAltHashing;
    //#endif

    public WeakHashMap() { this(16, 0.75f); }
    public WeakHashMap(int capacity) { this(capacity, 0.75f); }

    public WeakHashMap(int capacity, float loadFactor) {
        if (capacity < 0) throw new IllegalArgumentException("Illegal Initial Capacity: " + capacity);
        if (!(loadFactor > 0)) throw new IllegalArgumentException("Illegal Load factor: " + loadFactor);
        this.loadFactor = loadFactor;
        table = new Entry[Maps.tableSize(capacity)];
        threshold = (int) (table.length * loadFactor);
    }

    public WeakHashMap(Map<? extends K, ? extends V> source) {
        this(Math.max(Maps.roomFor(source.size(), 0.75f), 16), 0.75f);
        putAll(source);
    }

    private static int spread(Object key) { return Maps.stir(key.hashCode()); }

    private void dropCleared() {
        for (Object stale; (stale = queue.poll()) != null; ) {
            Entry<K, V> entry = (Entry<K, V>) stale;
            if (unlink(entry)) entry.value = null;
        }
    }

    private boolean unlink(Entry<K, V> entry) {
        int index = entry.hash & table.length - 1;
        Entry<K, V> before = table[index];
        if (before == entry) {
            table[index] = entry.next;
        } else {
            while (before != null && before.next != entry) before = before.next;
            if (before == null) return false;
            before.next = entry.next;
        }
        size--;
        return true;
    }

    private Entry<K, V> lookUp(Object key) {
        if (key == null) key = NULL;
        int hash = spread(key);
        dropCleared();
        for (Entry<K, V> entry = table[hash & table.length - 1]; entry != null; entry = entry.next) {
            if (entry.hash != hash) continue;
            Object theirs = entry.get();
            if (key == theirs || theirs != null && key.equals(theirs)) return entry;
        }
        return null;
    }

    public int size() {
        dropCleared();
        return size;
    }

    public boolean containsKey(Object key) { return lookUp(key) != null; }

    public V get(Object key) {
        Entry<K, V> entry = lookUp(key);
        return entry == null ? null : entry.value;
    }

    public V put(K key, V value) {
        Entry<K, V> entry = lookUp(key);
        if (entry != null) return entry.setValue(value);
        Object held = key == null ? NULL : key;
        entry = new Entry<K, V>(held, queue);
        entry.hash = spread(held);
        entry.value = value;
        prepend(table, entry);
        modCount++;
        //#if Library.MapsSizedExactly
        if (++size > threshold) grow();
        //#else
        if (++size >= threshold) grow();
        //#endif
        return null;
    }

    private void prepend(Entry<K, V>[] bins, Entry<K, V> entry) {
        entry.next = bins[entry.hash & bins.length - 1];
        bins[entry.hash & bins.length - 1] = entry;
    }

    /** The larger table is given up if moving to it shows that most keys have died. */
    private void grow() {
        Entry<K, V>[] larger = new Entry[2 * table.length];
        moveLiving(table, larger);
        if (size < threshold / 2) {
            moveLiving(larger, table);
            return;
        }
        table = larger;
        threshold = (int) (larger.length * loadFactor);
    }

    private void moveLiving(Entry<K, V>[] from, Entry<K, V>[] to) {
        for (int i = 0; i < from.length; i++) {
            for (Entry<K, V> entry; (entry = from[i]) != null; ) {
                from[i] = entry.next;
                if (entry.get() != null) {
                    prepend(to, entry);
                } else {
                    entry.next = null;
                    entry.value = null;
                    size--;
                }
            }
        }
    }

    public V remove(Object key) {
        Entry<K, V> entry = lookUp(key);
        if (entry == null) return null;
        modCount++;
        unlink(entry);
        return entry.value;
    }

    public void clear() {
        modCount++;
        size = 0;
        Arrays.fill(table, null);
        dropCleared();
    }

    public Set<K> keySet() { return keySet != null ? keySet : (keySet = new KeySet()); }
    public Collection<V> values() { return values != null ? values : (values = new Values()); }
    public Set<Map.Entry<K, V>> entrySet() { return entrySet != null ? entrySet : (entrySet = new EntrySet()); }

    private final class KeySet extends MapKeys<K> {
        protected Map<K, V> map() { return WeakHashMap.this; }
        public Iterator<K> iterator() { return new HashIterator<K>(Pair.KEY); }
        public Spliterator<K> spliterator() { return Spliterators$IteratorSpliterator.unsized(this, Spliterator.DISTINCT); }
    }

    private final class Values extends MapValues<V> {
        protected Map<K, V> map() { return WeakHashMap.this; }
        public Iterator<V> iterator() { return new HashIterator<V>(Pair.VALUE); }
        public Spliterator<V> spliterator() { return Spliterators$IteratorSpliterator.unsized(this, 0); }
    }

    private final class EntrySet extends MapEntries<K, V> {
        protected Map<K, V> map() { return WeakHashMap.this; }
        public Iterator<Map.Entry<K, V>> iterator() { return new HashIterator<Map.Entry<K, V>>(Pair.ENTRY); }
        public Spliterator<Map.Entry<K, V>> spliterator() { return Spliterators$IteratorSpliterator.unsized(this, Spliterator.DISTINCT); }
    }

    private final class HashIterator<T> implements Iterator<T> {
        private final byte part;
        private int index = isEmpty() ? 0 : table.length, expectedModCount = modCount;
        private Entry<K, V> ahead, visited;
        /** The keys of those two entries, which must not vanish under the caller. */
        private Object keyAhead, keyVisited;

        HashIterator(int part) { this.part = (byte) part; }

        public boolean hasNext() {
            while (keyAhead == null) {
                while (ahead == null && index > 0) ahead = table[--index];
                if (ahead == null) {
                    keyVisited = null;
                    return false;
                }
                if ((keyAhead = ahead.get()) == null) ahead = ahead.next;
            }
            return true;
        }

        public T next() {
            if (expectedModCount != modCount) throw new ConcurrentModificationException();
            if (!hasNext()) throw new NoSuchElementException();
            visited = ahead;
            ahead = ahead.next;
            keyVisited = keyAhead;
            keyAhead = null;
            return (T) Pair.part(visited, part);
        }

        public void remove() {
            if (visited == null) throw new IllegalStateException();
            if (expectedModCount != modCount) throw new ConcurrentModificationException();
            unlink(visited);
            expectedModCount = ++modCount;
            keyVisited = visited = null;
        }
    }

    public static <K, V> WeakHashMap<K, V> newWeakHashMap(int mappings) { return new WeakHashMap<K, V>(HashMap.capacityFor(mappings, "mappings")); }
}
