package java.util;

import heaptest.Detached;
import heaptest.MapEntries;
import heaptest.MapKeys;
import heaptest.MapValues;
import java.util.function.BiConsumer;

/** A HashMap whose entries also form a list, eldest first. */
public class LinkedHashMap<K, V> extends HashMap<K, V> implements SequencedMap<K, V> {
    final boolean accessOrder;
    //#if Library.SequencedFields
    private int putMode; // here it only takes its room
    //#endif
    //#if Library.TreeHashMap
    private Entry<K, V> head, tail;
    //#else
    //#rename head header.after
    //#rename tail header.before
    /** An extra entry, whose links are the list's ends. */
    private Entry<K, V> header = new Entry<K, V>(0, null, null);
    //#endif

    public LinkedHashMap() { accessOrder = false; }
    public LinkedHashMap(int capacity) { this(capacity, 0.75f, false); }
    public LinkedHashMap(int capacity, float load) { this(capacity, load, false); }

    public LinkedHashMap(int capacity, float load, boolean accessOrder) {
        super(capacity, load);
        this.accessOrder = accessOrder;
    }

    public LinkedHashMap(Map<? extends K, ? extends V> source) {
        //#if Library.TreeHashMap
        super(source);
        //#else
        super(Math.max((int) (source.size() / 0.75f) + 1, 16));
        copyFrom(source);
        //#endif
        accessOrder = false;
    }

    protected boolean removeEldestEntry(Map.Entry<K, V> eldest) { return false; }

    /** Makes two entries neighbours; null stands for an end of the list. */
    private void join(Entry<K, V> before, Entry<K, V> after) {
        if (before == null) head = after;
        else before.after = after;
        if (after == null) tail = before;
        else after.before = before;
    }

    HashMap.Node<K, V> makeNode(int hash, K key, V value) { return new Entry<K, V>(hash, key, value); }
    HashMap.Node<K, V> remakeNode(HashMap.Node<K, V> old) { return new Entry<K, V>(old.hash, old.key, old.value); }

    void nodeReplaced(HashMap.Node<K, V> old, HashMap.Node<K, V> replacement) {
        Entry<K, V> from = (Entry<K, V>) old, to = (Entry<K, V>) replacement;
        if (from.before == null && from != head) return; // still on its way in
        join(from.before, to);
        join(to, from.after);
    }

    void nodeAdded(HashMap.Node<K, V> added, boolean mayEvict) {
        Entry<K, V> node = (Entry<K, V>) added;
        join(tail, node);
        tail = node;
        if (mayEvict && removeEldestEntry(head)) unlink(head, false);
    }

    void nodeUsed(HashMap.Node<K, V> node) {
        if (!accessOrder || node == tail) return;
        nodeRemoved(node);
        nodeAdded(node, false);
        modCount++;
    }

    void nodeRemoved(HashMap.Node<K, V> removed) {
        Entry<K, V> node = (Entry<K, V>) removed;
        join(node.before, node.after);
        node.before = node.after = null;
    }

    public V get(Object key) {
        HashMap.Node<K, V> node = getNode(spread(key), key);
        if (node == null) return null;
        if (accessOrder) nodeUsed(node);
        return node.value;
    }

    public V getOrDefault(Object key, V fallback) {
        HashMap.Node<K, V> node = getNode(spread(key), key);
        if (node == null) return fallback;
        nodeUsed(node);
        return node.value;
    }

    public void clear() {
        super.clear();
        head = tail = null;
    }

    //#if Library.TreeHashMap
    void forgetOrder() { head = tail = null; }
    //#else
    void forgetOrder() { header = new Entry<K, V>(0, null, null); }
    //#endif

    Object[] keysToArray(Object[] target) {
        int at = 0;
        for (Entry<K, V> node = head; node != null; node = node.after) target[at++] = node.key;
        return target;
    }

    public void forEach(BiConsumer<? super K, ? super V> action) {
        if (action == null) throw new NullPointerException();
        int version = modCount;
        for (Entry<K, V> node = head; node != null; node = node.after) action.accept(node.key, node.value);
        if (version != modCount) throw new ConcurrentModificationException();
    }

    public Set<K> keySet() { return keySet != null ? keySet : (keySet = new LinkedKeySet()); }
    public Collection<V> values() { return values != null ? values : (values = new LinkedValues()); }
    public Set<Map.Entry<K, V>> entrySet() { return entrySet != null ? entrySet : (entrySet = new LinkedEntrySet()); }

    public static <K, V> LinkedHashMap<K, V> newLinkedHashMap(int mappings) { return new LinkedHashMap<K, V>(capacityFor(mappings, "mappings")); }

    public SequencedMap<K, V> reversed() { return new LinkedHashMap$ReversedLinkedHashMapView<K, V>(this); }
    public V putFirst(K key, V value) { return putAtEnd(key, value, true); }
    public V putLast(K key, V value) { return putAtEnd(key, value, false); }

    final Entry<K, V> youngest() { return tail; }

    private V putAtEnd(K key, V value, boolean first) {
        V old = put(key, value);
        Entry<K, V> node = (Entry<K, V>) lookUp(spread(key), key);
        if (node == null || node == (first ? head : tail)) return old;
        nodeRemoved(node);
        Entry<K, V> before = first ? null : tail, after = first ? head : null;
        join(before, node);
        join(node, after);
        modCount++;
        return old;
    }

    private final class LinkedKeySet extends MapKeys<K> {
        //#if Library.SequencedFields
        private boolean reversed; // only takes its room
        //#endif
        protected Map<K, V> map() { return LinkedHashMap.this; }
        public Iterator<K> iterator() { return new LinkedKeyIterator(); }
        public Spliterator<K> spliterator() { return Spliterators.spliterator(this, Spliterator.ORDERED | Spliterator.DISTINCT); }
    }

    private final class LinkedValues extends MapValues<V> {
        //#if Library.SequencedFields
        private boolean reversed; // only takes its room
        //#endif
        protected Map<K, V> map() { return LinkedHashMap.this; }
        public Iterator<V> iterator() { return new LinkedValueIterator(); }
        public Spliterator<V> spliterator() { return Spliterators.spliterator(this, Spliterator.ORDERED); }
    }

    private final class LinkedEntrySet extends MapEntries<K, V> {
        //#if Library.SequencedFields
        private boolean reversed; // only takes its room
        //#endif
        protected Map<K, V> map() { return LinkedHashMap.this; }
        public Iterator<Map.Entry<K, V>> iterator() { return new LinkedEntryIterator(); }
        public Spliterator<Map.Entry<K, V>> spliterator() { return Spliterators.spliterator(this, Spliterator.ORDERED | Spliterator.DISTINCT); }
    }

    private abstract class LinkedHashIterator {
        //#if Library.SequencedFields
        private boolean reversed; // only takes its room
        //#endif
        private Entry<K, V> next = head, current;
        private int expectedModCount = modCount;

        public final boolean hasNext() { return next != null; }

        final Entry<K, V> nextNode() {
            if (expectedModCount != modCount) throw new ConcurrentModificationException();
            if (next == null) throw new NoSuchElementException();
            Entry<K, V> node = current = next;
            next = node.after;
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

    private final class LinkedKeyIterator extends LinkedHashIterator implements Iterator<K>, Detached {
        public K next() { return nextNode().key; }
    }

    private final class LinkedValueIterator extends LinkedHashIterator implements Iterator<V>, Detached {
        public V next() { return nextNode().value; }
    }

    private final class LinkedEntryIterator extends LinkedHashIterator implements Iterator<Map.Entry<K, V>>, Detached {
        public Map.Entry<K, V> next() { return nextNode(); }
    }

    //#if Library.TreeHashMap
    static class Entry<K, V> extends HashMap.Node<K, V> {
    //#else
    static class Entry<K, V> extends HashMap.Entry<K, V> {
    //#endif
        Entry<K, V> before, after;

        Entry(int hash, K key, V value) { super(hash, key, value); }
    }
}
