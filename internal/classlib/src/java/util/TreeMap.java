package java.util;

import heaptest.Pair;
import java.io.Serializable;

/** A red-black tree. */
public class TreeMap<K, V> extends TreeView<K, V> implements NavigableMap<K, V>, Cloneable, Serializable {
    static final class Entry<K, V> extends Pair<K, V> implements RedBlack {
        K key;
        V value;
        Entry<K, V> up, left, right;
        boolean red;

        public K getKey() { return key; }
        public V getValue() { return value; }
        public RedBlack parent() { return up; }
        public RedBlack child(boolean side) { return side ? right : left; }
        public boolean isRed() { return red; }
        public void setParent(RedBlack parent) { up = (Entry<K, V>) parent; }
        public void setRed(boolean red) { this.red = red; }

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
            for (entry = this; entry.up != null && entry == (higher ? entry.up.right : entry.up.left); ) entry = entry.up;
            return entry.up;
        }
    }

    private final Comparator<? super K> order;
    private Entry<K, V> root;
    private int count;
    int version;

    public TreeMap() { order = null; }
    public TreeMap(Comparator<? super K> order) { this.order = order; }

    public TreeMap(Map<? extends K, ? extends V> source) {
        order = null;
        putAll(source);
    }

    public TreeMap(SortedMap<K, ? extends V> source) {
        order = source.comparator();
        putAll(source);
    }

    private Entry<K, V> lookUp(Object key) {
        if (order == null && key == null) throw new NullPointerException();
        Comparable<Object> natural = order == null ? (Comparable<Object>) key : null;
        Entry<K, V> entry = root;
        while (entry != null) {
            int side = natural != null ? natural.compareTo(entry.key) : order.compare((K) key, entry.key);
            if (side == 0) break;
            entry = side < 0 ? entry.left : entry.right;
        }
        return entry;
    }

    public int size() { return count; }
    public Comparator<? super K> comparator() { return order; }
    public boolean containsKey(Object key) { return lookUp(key) != null; }

    public V get(Object key) {
        Entry<K, V> entry = lookUp(key);
        return entry == null ? null : entry.value;
    }

    public V put(K key, V value) {
        if (order == null && key == null) throw new NullPointerException();
        Comparable<Object> natural = order == null ? (Comparable<Object>) key : null;
        if (root == null) Bisection.compare(order, key, key); // even the first key must be comparable
        Entry<K, V> parent = null;
        int side = 0;
        for (Entry<K, V> entry = root; entry != null; entry = side < 0 ? entry.left : entry.right) {
            side = natural != null ? natural.compareTo(entry.key) : order.compare(key, entry.key);
            if (side == 0) return entry.setValue(value);
            parent = entry;
        }
        Entry<K, V> added = new Entry<K, V>();
        added.key = key;
        added.value = value;
        root = (Entry<K, V>) RedBlack.insert(root, parent, side > 0, added);
        count++;
        version++;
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
        count--;
        version++;
    }

    public void clear() {
        root = null;
        count = 0;
        version++;
    }

    public Object clone() {
        TreeMap<K, V> copy = (TreeMap<K, V>) copyFields();
        copy.entryView = null;
        copy.reversedView = null;
        copy.clear();
        copy.putAll(this);
        return copy;
    }

    public <T> Iterator<T> viewIterator(int part) { return this.<T>walk(part, true); }

    final TreeMap<K, V> tree() { return this; }
    final TreeRange<K, V> asRange() { return new TreeRange<K, V>(this, null, null, false); }
    final Entry<K, V> endEntry(boolean last) { return root == null ? null : root.extreme(last); }

    final Entry<K, V> nearestEntry(K key, boolean higher, boolean inclusive) {
        Entry<K, V> best = null;
        for (Entry<K, V> entry = root; entry != null; ) {
            int side = Bisection.compare(order, key, entry.key);
            if (side == 0 && inclusive) return entry;
            boolean candidate = higher ? side < 0 : side > 0;
            if (candidate) best = entry;
            entry = candidate == higher ? entry.left : entry.right;
        }
        return best;
    }
}
