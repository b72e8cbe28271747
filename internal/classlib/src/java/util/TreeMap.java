package java.util;

import heaptest.Detached;
import heaptest.MapEntries;
import heaptest.MapValues;
import heaptest.Pair;
import heaptest.RedBlack;
import heaptest.SortedKeys;
import java.io.Serializable;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;

/** A red-black tree. */
public class TreeMap<K, V> extends TreeView<K, V> implements NavigableMap<K, V>, Cloneable, Serializable {
    static final class Entry<K, V> extends Pair<K, V> implements RedBlack {
        K key;
        V value;
        Entry<K, V> parent, left, right;
        /** True for black. */
        boolean color = true;

        public K getKey() { return key; }
        public V getValue() { return value; }
        public RedBlack parent() { return parent; }
        public RedBlack child(boolean side) { return side ? right : left; }
        public boolean isRed() { return !color; }
        public void setParent(RedBlack above) { parent = (Entry<K, V>) above; }
        public void setRed(boolean red) { color = !red; }

        public void setChild(boolean side, RedBlack child) {
            if (side) right = (Entry<K, V>) child;
            else left = (Entry<K, V>) child;
        }

        public V setValue(V replacement) {
            V old = value;
            value = replacement;
            return old;
        }

        Entry<K, V> extreme(boolean highest) {
            Entry<K, V> entry = this;
            for (Entry<K, V> below = this; below != null; below = highest ? below.right : below.left) entry = below;
            return entry;
        }

        Entry<K, V> neighbour(boolean higher) {
            Entry<K, V> entry = higher ? right : left;
            if (entry != null) return entry.extreme(!higher);
            for (entry = this; entry.parent != null && entry == (higher ? entry.parent.right : entry.parent.left); ) entry = entry.parent;
            return entry.parent;
        }
    }

    private final Comparator<? super K> comparator;
    private Entry<K, V> root;
    private int size;
    int modCount;
    private Set<Map.Entry<K, V>> entrySet;
    private NavigableSet<K> navigableKeySet;
    private NavigableMap<K, V> descendingMap;

    public TreeMap() { comparator = null; }
    public TreeMap(Comparator<? super K> comparator) { this.comparator = comparator; }

    public TreeMap(Map<? extends K, ? extends V> source) {
        comparator = null;
        putAll(source);
    }

    public TreeMap(SortedMap<K, ? extends V> source) {
        comparator = source.comparator();
        putAll(source);
    }

    private Entry<K, V> lookUp(Object key) {
        if (comparator == null && key == null) throw new NullPointerException();
        Comparable<Object> natural = comparator == null ? (Comparable<Object>) key : null;
        Entry<K, V> entry = root;
        while (entry != null) {
            int side = natural != null ? natural.compareTo(entry.key) : comparator.compare((K) key, entry.key);
            if (side == 0) break;
            entry = side < 0 ? entry.left : entry.right;
        }
        return entry;
    }

    public int size() { return size; }
    public Comparator<? super K> comparator() { return comparator; }
    public boolean containsKey(Object key) { return lookUp(key) != null; }

    public V get(Object key) {
        Entry<K, V> entry = lookUp(key);
        return entry == null ? null : entry.value;
    }

    public V put(K key, V value) {
        if (root == null) Bisection.compare(comparator, key, key); // even the first key must be comparable
        if (comparator == null && key == null) throw new NullPointerException();
        Comparable<Object> natural = comparator == null ? (Comparable<Object>) key : null;
        Entry<K, V> above = null;
        int side = 0;
        for (Entry<K, V> entry = root; entry != null; entry = side < 0 ? entry.left : entry.right) {
            side = natural != null ? natural.compareTo(entry.key) : comparator.compare(key, entry.key);
            if (side == 0) return entry.setValue(value);
            above = entry;
        }
        Entry<K, V> added = new Entry<K, V>();
        added.key = key;
        added.value = value;
        root = (Entry<K, V>) RedBlack.insert(root, above, side > 0, added);
        size++;
        modCount++;
        return null;
    }

    public V remove(Object key) {
        Entry<K, V> entry = lookUp(key);
        if (entry == null) return null;
        unlink(entry);
        return entry.value;
    }

    final void unlink(Entry<K, V> entry) {
        root = (Entry<K, V>) RedBlack.delete(root, entry);
        size--;
        modCount++;
    }

    public void clear() {
        root = null;
        size = 0;
        modCount++;
    }

    public void forEach(BiConsumer<? super K, ? super V> action) {
        Objects.requireNonNull(action);
        int version = modCount;
        for (Entry<K, V> entry = endEntry(false); entry != null; entry = entry.neighbour(true)) {
            action.accept(entry.key, entry.value);
            if (version != modCount) throw new ConcurrentModificationException();
        }
    }

    //#if Library.TreeMapDetectsChange
    private V unchanged(int before, V value) {
        if (before != modCount) throw new ConcurrentModificationException();
        return value;
    }

    private V settle(Entry<K, V> entry, K key, V value) {
        if (entry == null && value != null) put(key, value);
        else if (value != null) entry.value = value;
        else if (entry != null) unlink(entry);
        return value;
    }

    public V computeIfAbsent(K key, Function<? super K, ? extends V> maker) {
        Objects.requireNonNull(maker);
        Entry<K, V> entry = lookUp(key);
        V value = entry != null && entry.value != null ? entry.value : unchanged(modCount, maker.apply(key));
        return value == null ? null : settle(entry, key, value);
    }

    public V compute(K key, BiFunction<? super K, ? super V, ? extends V> change) {
        Entry<K, V> entry = lookUp(key);
        return settle(entry, key, unchanged(modCount, change.apply(key, entry == null ? null : entry.value)));
    }

    public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> combine) {
        if (value == null || combine == null) throw new NullPointerException();
        Entry<K, V> entry = lookUp(key);
        return settle(entry, key, entry == null || entry.value == null ? value : unchanged(modCount, combine.apply(entry.value, value)));
    }
    //#endif

    public Object clone() {
        TreeMap<K, V> copy = (TreeMap<K, V>) copyFields();
        copy.entrySet = null;
        copy.navigableKeySet = null;
        copy.descendingMap = null;
        copy.clear();
        copy.putAll(this);
        return copy;
    }

    public Collection<V> values() { return values != null ? values : (values = new Values()); }
    public Set<Map.Entry<K, V>> entrySet() { return entrySet != null ? entrySet : (entrySet = new EntrySet()); }
    public NavigableSet<K> navigableKeySet() { return navigableKeySet != null ? navigableKeySet : (navigableKeySet = new KeySet<K>(this)); }
    public NavigableMap<K, V> descendingMap() { return descendingMap != null ? descendingMap : (descendingMap = part(true, true, null, true, true, null, true)); }

    NavigableMap<K, V> cut(boolean fromStart, K from, boolean withFrom, boolean toEnd, K to, boolean withTo) {
        return part(false, fromStart, from, withFrom, toEnd, to, withTo);
    }

    final NavigableMap<K, V> part(boolean descending, boolean fromStart, K lo, boolean withLo, boolean toEnd, K hi, boolean withHi) {
        TreeMap$NavigableSubMap<K, V> part = descending ? new TreeMap$DescendingSubMap<K, V>(this) : new TreeMap$AscendingSubMap<K, V>(this);
        return part.bounded(fromStart, lo, withLo, toEnd, hi, withHi);
    }

    final Iterator<K> keyIterator() { return new KeyIterator(); }

    static final class KeySet<K> extends SortedKeys.View<K> {
        KeySet(NavigableMap<K, ?> map) { super(map); }

        public Iterator<K> iterator() { return ((TreeView<K, ?>) m).keyIterator(); }
    }

    private final class Values extends MapValues<V> {
        protected Map<K, V> map() { return TreeMap.this; }
        public Iterator<V> iterator() { return new ValueIterator(); }
        public Spliterator<V> spliterator() { return Spliterators.spliterator(this, Spliterator.ORDERED); }
    }

    private final class EntrySet extends MapEntries<K, V> {
        protected Map<K, V> map() { return TreeMap.this; }
        public Iterator<Map.Entry<K, V>> iterator() { return new EntryIterator(); }
        public Spliterator<Map.Entry<K, V>> spliterator() { return new heaptest.SortedEntries<K, V>(Spliterators.spliterator(this, Spliterator.DISTINCT | Spliterator.ORDERED), comparator); }
    }

    abstract class PrivateEntryIterator {
        Entry<K, V> next = endEntry(false), lastReturned;
        private int expectedModCount = modCount;

        public final boolean hasNext() { return next != null; }

        final Entry<K, V> nextEntry(boolean upwards) {
            if (next == null) throw new NoSuchElementException();
            if (expectedModCount != modCount) throw new ConcurrentModificationException();
            lastReturned = next;
            next = next.neighbour(upwards);
            return lastReturned;
        }

        public final void remove() {
            if (lastReturned == null) throw new IllegalStateException();
            if (expectedModCount != modCount) throw new ConcurrentModificationException();
            unlink(lastReturned);
            lastReturned = null;
            expectedModCount = modCount;
        }
    }

    private final class KeyIterator extends PrivateEntryIterator implements Iterator<K>, Detached {
        public K next() { return nextEntry(true).key; }
    }

    private final class ValueIterator extends PrivateEntryIterator implements Iterator<V>, Detached {
        public V next() { return nextEntry(true).value; }
    }

    private final class EntryIterator extends PrivateEntryIterator implements Iterator<Map.Entry<K, V>>, Detached {
        public Map.Entry<K, V> next() { return nextEntry(true); }
    }

    /** Walks from one entry to another, both included. */
    final class SubMapIterator<T> extends PrivateEntryIterator implements Iterator<T> {
        private final Entry<K, V> fence;
        private final byte part;
        private final boolean upwards;

        SubMapIterator(TreeView<K, V> range, int part, boolean upwards) {
            next = range.endEntry(false);
            fence = range.endEntry(true);
            this.part = (byte) part;
            this.upwards = upwards;
        }

        public T next() {
            if (nextEntry(upwards) == fence) next = null;
            return (T) Pair.part(lastReturned, part);
        }
    }

    final TreeMap<K, V> tree() { return this; }
    final Entry<K, V> endEntry(boolean last) { return root == null ? null : root.extreme(last); }

    final Entry<K, V> nearestEntry(K key, boolean higher, boolean inclusive) {
        Entry<K, V> best = null;
        for (Entry<K, V> entry = root; entry != null; ) {
            int side = Bisection.compare(comparator, key, entry.key);
            if (side == 0 && inclusive) return entry;
            boolean candidate = higher ? side < 0 : side > 0;
            if (candidate) best = entry;
            entry = candidate == higher ? entry.left : entry.right;
        }
        return best;
    }
}
