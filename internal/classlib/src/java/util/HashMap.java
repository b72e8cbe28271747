package java.util;

import heaptest.Detached;
import heaptest.MapEntries;
import heaptest.MapKeys;
import heaptest.MapValues;
import heaptest.Maps;
import heaptest.Pair;
import java.io.Serializable;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * Chained buckets in a table of 2^n, which the first entry allocates.
 *
 * JDK 7 adds at the head of a chain, and doubles a full table only on a collision. From JDK 8 put adds at the
 * tail, the table doubles as soon as it is over its limit, and a long chain becomes a tree (see HashMap$TreeNode).
 */
public class HashMap<K, V> extends AbstractMap<K, V> implements Map<K, V>, Cloneable, Serializable {
    static class Node<K, V> extends Pair<K, V> {
        final int hash;
        final K key;
        V value;
        Node<K, V> next;

        Node(int hash, K key, V value) {
            this.hash = hash;
            this.key = key;
            this.value = value;
        }

        public final K getKey() { return key; }
        public final V getValue() { return value; }

        public final V setValue(V replacement) {
            V old = value;
            value = replacement;
            return old;
        }
    }

    //#if !Library.TreeHashMap
    /** The name by which histograms and heap dumps of these JDKs know a node. */
    static class Entry<K, V> extends Node<K, V> {
        Entry(int hash, K key, V value) { super(hash, key, value); }
    }
    //#endif

    Node<K, V>[] table;
    Set<Map.Entry<K, V>> entrySet;
    int size;
    int modCount;
    /** The count at which the table is full; before there is a table, its length to be, or 0 for the default. */
    int threshold;
    final float loadFactor;
    //#if Library.AlternativeHashing
    private int hashSeed;
    //#endif

    public HashMap() { loadFactor = 0.75f; }

    public HashMap(int capacity) { this(capacity, 0.75f); }

    public HashMap(int capacity, float loadFactor) {
        if (capacity < 0) throw new IllegalArgumentException("Illegal initial capacity: " + capacity);
        if (!(loadFactor > 0)) throw new IllegalArgumentException("Illegal load factor: " + loadFactor);
        threshold = Maps.tableSize(capacity);
        this.loadFactor = loadFactor;
    }

    public HashMap(Map<? extends K, ? extends V> m) {
        this();
        //#if !Library.TreeHashMap
        threshold = Maps.tableSize(Math.max((int) (m.size() / loadFactor) + 1, 16));
        //#endif
        copyFrom(m);
    }

    static int spread(Object key) {
        if (key == null) return 0;
        int h = key.hashCode();
        //#if Library.TreeHashMap
        return h ^ h >>> 16;
        //#else
        return Maps.stir(h);
        //#endif
    }

    /** For readers. As in the JDK, writers search with code of their own, so the JIT judges each by what it has met. */
    final Node<K, V> getNode(int hash, Object key) {
        Node<K, V>[] bins = table;
        Node<K, V> node = bins == null ? null : bins[hash & bins.length - 1];
        for (; node != null; node = node.next) {
            if (node.hash == hash && (node.key == key || key != null && key.equals(node.key))) break;
            if (node.next != null && node instanceof HashMap$TreeNode) return ((HashMap$TreeNode<K, V>) node).find(hash, key);
        }
        return node;
    }

    final Node<K, V> lookUp(int hash, Object key) {
        Node<K, V>[] bins = table;
        if (bins == null) return null;
        Node<K, V> first = bins[hash & bins.length - 1];
        int passed = 0;
        for (Node<K, V> node = first; node != null; node = node.next) {
            if (node.hash == hash && (node.key == key || key != null && key.equals(node.key))) return node;
            if (++passed == 3 && first instanceof HashMap$TreeNode) return ((HashMap$TreeNode<K, V>) first).find(hash, key);
        }
        return null;
    }

    // What LinkedHashMap needs in order to keep its list.

    //#if !Library.TreeHashMap
    Node<K, V> makeNode(int hash, K key, V value) { return new Entry<K, V>(hash, key, value); }
    //#else
    Node<K, V> makeNode(int hash, K key, V value) { return new Node<K, V>(hash, key, value); }
    //#endif
    Node<K, V> remakeNode(Node<K, V> old) { return new Node<K, V>(old.hash, old.key, old.value); }
    void nodeReplaced(Node<K, V> old, Node<K, V> replacement) {}
    void nodeAdded(Node<K, V> node, boolean mayEvict) {}
    void nodeUsed(Node<K, V> node) {}
    void nodeRemoved(Node<K, V> node) {}
    void forgetOrder() {}

    public int size() { return size; }
    public boolean isEmpty() { return size == 0; }
    public boolean containsKey(Object key) { return getNode(spread(key), key) != null; }

    public V get(Object key) {
        Node<K, V> node = getNode(spread(key), key);
        return node == null ? null : node.value;
    }

    public V getOrDefault(Object key, V fallback) {
        Node<K, V> node = getNode(spread(key), key);
        return node == null ? fallback : node.value;
    }

    public V put(K key, V value) {
        int hash = spread(key);
        Node<K, V> node = lookUp(hash, key);
        if (node == null) {
            nodeAdded(insert(hash, key, value, false), true);
            return null;
        }
        V old = node.value;
        node.value = value;
        nodeUsed(node);
        return old;
    }

    /** Adds a key that is absent. The compute family adds at the head, and leaves growing to its next call. */
    private Node<K, V> insert(int hash, K key, V value, boolean computed) {
        //#if Library.TreeHashMap
        if (table == null) resize();
        Node<K, V>[] bins = table;
        int index = hash & bins.length - 1;
        Node<K, V> last = bins[index], node;
        if (last == null) {
            bins[index] = node = makeNode(hash, key, value);
        } else if (last instanceof HashMap$TreeNode) {
            node = HashMap$TreeNode.add(bins, new HashMap$TreeNode<K, V>(hash, key, value));
        } else {
            int length = 1;
            for (; last.next != null; last = last.next) length++;
            node = makeNode(hash, key, value);
            if (computed) {
                node.next = bins[index];
                bins[index] = node;
            } else {
                last.next = node;
            }
            if (length >= (computed ? 7 : 8)) {
                if (bins.length < 64) resize();
                else node = HashMap$TreeNode.convert(this, index, node);
            }
        }
        modCount++;
        if (++size > threshold && !computed) resize();
        //#else
        if (table == null || size >= threshold && table[hash & table.length - 1] != null) resize();
        Node<K, V> node = makeNode(hash, key, value);
        int index = hash & table.length - 1;
        node.next = table[index];
        table[index] = node;
        modCount++;
        size++;
        //#endif
        return node;
    }

    private void resize() {
        resize(table != null ? table.length * 2 : threshold > 0 ? threshold : 16);
    }

    private void resize(int length) {
        //#if Library.TreeHashMap
        Node<K, V>[] old = table, bins = new Node[length];
        threshold = old != null && old.length >= 16 ? threshold * 2 : (int) (length * loadFactor);
        //#else
        Node<K, V>[] old = table, bins = new Entry[length];
        threshold = (int) (length * loadFactor);
        //#endif
        table = bins;
        if (old == null) return;
        int mask = length - 1;
        for (int i = 0; i < old.length; i++) {
            Node<K, V> node = old[i];
            if (node == null) continue;
            //#if Library.TreeHashMap
            old[i] = null; // or the dead table would keep young nodes alive from the old generation
            // The chain parts in two, and both keep their order.
            boolean tree = node instanceof HashMap$TreeNode;
            Node<K, V> lastStaying = null, lastMoving = null;
            for (; node != null; node = node.next) {
                int index = node.hash & mask;
                Node<K, V> last = index == i ? lastStaying : lastMoving;
                if (last == null) bins[index] = node;
                else last.next = node;
                if (index == i) lastStaying = node;
                else lastMoving = node;
            }
            if (lastStaying != null) lastStaying.next = null;
            if (lastMoving != null) lastMoving.next = null;
            if (tree) HashMap$TreeNode.afterSplit(this, i, i + old.length);
            //#else
            while (node != null) {
                Node<K, V> rest = node.next;
                node.next = bins[node.hash & mask];
                bins[node.hash & mask] = node;
                node = rest;
            }
            //#endif
        }
    }

    public V remove(Object key) {
        Node<K, V> node = lookUp(spread(key), key);
        if (node == null) return null;
        unlink(node, false);
        return node.value;
    }

    final void unlink(Node<K, V> node, boolean iterating) {
        modCount++;
        size--;
        nodeRemoved(node);
        int index = node.hash & table.length - 1;
        Node<K, V> before = table[index];
        if (before instanceof HashMap$TreeNode) {
            ((HashMap$TreeNode<K, V>) node).removeFrom(this, iterating);
        } else if (before == node) {
            table[index] = node.next;
        } else {
            while (before != null && before.next != node) before = before.next;
            if (before != null) before.next = node.next; // a racing thread may have taken it
        }
    }

    public void putAll(Map<? extends K, ? extends V> m) {
        makeRoom(m.size());
        for (Map.Entry<? extends K, ? extends V> entry : m.entrySet()) put(entry.getKey(), entry.getValue());
    }

    final void copyFrom(Map<? extends K, ? extends V> m) {
        makeRoom(m.size());
        for (Map.Entry<? extends K, ? extends V> entry : m.entrySet()) {
            int hash = spread(entry.getKey());
            Node<K, V> node = lookUp(hash, entry.getKey());
            if (node == null) nodeAdded(insert(hash, entry.getKey(), entry.getValue(), false), false);
            else node.value = entry.getValue();
        }
    }

    private void makeRoom(int added) {
        if (added == 0) return;
        //#if Library.TreeHashMap
        if (table == null) {
            threshold = Math.max(threshold, Maps.tableSize(Maps.roomFor(added, loadFactor)));
            return;
        }
        //#endif
        //#if Library.PutAllGrowsFully
        while (added > threshold) resize();
        //#elif Library.TreeHashMap
        if (added > threshold) resize();
        //#else
        if (table == null) resize(Maps.tableSize(Math.max((int) (added * loadFactor), threshold > 0 ? threshold : 16)));
        int length = Maps.tableSize((int) (added / loadFactor + 1));
        if (added > threshold && length > table.length) resize(length);
        //#endif
    }

    public void clear() {
        modCount++;
        if (size > 0) Arrays.fill(table, null);
        size = 0;
    }

    /** The lookup with which the compute family starts. */
    private Node<K, V> prepare(int hash, K key) {
        //#if Library.TreeHashMap
        if (table == null || size > threshold) resize();
        //#endif
        return lookUp(hash, key);
    }

    /** Stores or, if it is null, removes what a function made while the map was at the given version. */
    private V settle(Node<K, V> node, int hash, K key, V value, int before) {
        //#if Library.ComputeDetectsChange
        if (before != modCount) throw new ConcurrentModificationException();
        //#else
        if (before != modCount && (node != null || value != null)) node = lookUp(hash, key);
        //#endif
        if (node == null) {
            if (value != null) nodeAdded(insert(hash, key, value, true), true);
        } else if (value == null) {
            unlink(node, false);
        } else {
            node.value = value;
            nodeUsed(node);
        }
        return value;
    }

    public V computeIfAbsent(K key, Function<? super K, ? extends V> maker) {
        if (maker == null) throw new NullPointerException();
        int hash = spread(key), before = modCount;
        Node<K, V> node = prepare(hash, key);
        if (node != null && node.value != null) {
            nodeUsed(node);
            return node.value;
        }
        V value = maker.apply(key);
        return settle(value == null ? null : node, hash, key, value, before);
    }

    public V compute(K key, BiFunction<? super K, ? super V, ? extends V> change) {
        if (change == null) throw new NullPointerException();
        int hash = spread(key), before = modCount;
        Node<K, V> node = prepare(hash, key);
        return settle(node, hash, key, change.apply(key, node == null ? null : node.value), before);
    }

    public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> combine) {
        if (value == null || combine == null) throw new NullPointerException();
        int hash = spread(key), before = modCount;
        Node<K, V> node = prepare(hash, key);
        if (node != null && node.value != null) value = combine.apply(node.value, value);
        return settle(node, hash, key, value, before);
    }

    public void forEach(BiConsumer<? super K, ? super V> action) {
        if (action == null) throw new NullPointerException();
        int before = modCount;
        Node<K, V>[] bins = table;
        for (int i = 0; bins != null && i < bins.length; i++) {
            for (Node<K, V> node = bins[i]; node != null; node = node.next) action.accept(node.key, node.value);
        }
        if (before != modCount) throw new ConcurrentModificationException();
    }

    Object[] keysToArray(Object[] target) {
        for (int i = 0, at = 0; at < size; i++) for (Node<K, V> node = table[i]; node != null; node = node.next) target[at++] = node.key;
        return target;
    }

    public boolean containsValue(Object value) {
        for (int i = 0; table != null && i < table.length; i++) {
            for (Node<K, V> node = table[i]; node != null; node = node.next) if (Objects.equals(value, node.value)) return true;
        }
        return false;
    }

    public V putIfAbsent(K key, V value) {
        int hash = spread(key);
        Node<K, V> node = lookUp(hash, key);
        if (node == null) {
            nodeAdded(insert(hash, key, value, false), true);
            return null;
        }
        V old = node.value;
        if (old == null) node.value = value;
        nodeUsed(node);
        return old;
    }

    public Set<K> keySet() { return keySet != null ? keySet : (keySet = new KeySet()); }
    public Collection<V> values() { return values != null ? values : (values = new Values()); }
    public Set<Map.Entry<K, V>> entrySet() { return entrySet != null ? entrySet : (entrySet = new EntrySet()); }

    private final class KeySet extends MapKeys<K> {
        protected Map<K, V> map() { return HashMap.this; }
        public Iterator<K> iterator() { return new KeyIterator(); }
        public Spliterator<K> spliterator() { return new HashMap$HashMapSpliterator<K>(HashMap.this, Pair.KEY); }
    }

    private final class Values extends MapValues<V> {
        protected Map<K, V> map() { return HashMap.this; }
        public Iterator<V> iterator() { return new ValueIterator(); }
        public Spliterator<V> spliterator() { return new HashMap$HashMapSpliterator<V>(HashMap.this, Pair.VALUE); }
    }

    private final class EntrySet extends MapEntries<K, V> {
        protected Map<K, V> map() { return HashMap.this; }
        public Iterator<Map.Entry<K, V>> iterator() { return new EntryIterator(); }
        public Spliterator<Map.Entry<K, V>> spliterator() { return new HashMap$HashMapSpliterator<Map.Entry<K, V>>(HashMap.this, Pair.ENTRY); }
    }

    /** Walks the buckets upwards. */
    private abstract class HashIterator {
        private Node<K, V> next, current;
        private int index, expectedModCount = modCount;

        HashIterator() { if (size > 0) findBucket(); }

        private void findBucket() {
            Node<K, V>[] bins = table;
            Node<K, V> node = null;
            int i = index;
            while (node == null && i < bins.length) node = bins[i++];
            index = i;
            next = node;
        }

        public final boolean hasNext() { return next != null; }

        final Node<K, V> nextNode() {
            if (expectedModCount != modCount) throw new ConcurrentModificationException();
            Node<K, V> node = next;
            if (node == null) throw new NoSuchElementException();
            current = node;
            if ((next = node.next) == null) findBucket();
            return node;
        }

        public final void remove() {
            if (current == null) throw new IllegalStateException();
            if (expectedModCount != modCount) throw new ConcurrentModificationException();
            unlink(current, true);
            current = null;
            expectedModCount = modCount;
        }
    }

    private final class KeyIterator extends HashIterator implements Iterator<K>, Detached {
        public K next() { return nextNode().key; }
    }

    private final class ValueIterator extends HashIterator implements Iterator<V>, Detached {
        public V next() { return nextNode().value; }
    }

    private final class EntryIterator extends HashIterator implements Iterator<Map.Entry<K, V>>, Detached {
        public Map.Entry<K, V> next() { return nextNode(); }
    }

    public Object clone() {
        HashMap<K, V> copy = (HashMap<K, V>) copyFields();
        copy.table = null;
        copy.entrySet = null;
        copy.size = 0;
        //#if Library.TreeHashMap
        copy.threshold = 0;
        //#else
        copy.threshold = table == null ? threshold : Maps.tableSize(Math.min((int) (size * Math.min(1 / loadFactor, 4f)), table.length));
        //#endif
        copy.forgetOrder();
        copy.copyFrom(this);
        return copy;
    }

    public static <K, V> HashMap<K, V> newHashMap(int mappings) { return new HashMap<K, V>(capacityFor(mappings, "mappings")); }

    /** The capacity that takes so many without growing. */
    static int capacityFor(int count, String what) {
        if (count < 0) throw new IllegalArgumentException("Negative number of " + what + ": " + count);
        return (int) Math.ceil(count / 0.75);
    }
}
