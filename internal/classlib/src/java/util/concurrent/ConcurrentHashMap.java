package java.util.concurrent;

import heaptest.MapKeys;
import heaptest.Maps;
import java.io.Serializable;
import java.util.AbstractMap;
import java.util.Collection;
import java.util.Enumeration;
import java.util.Iterator;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;

//#if !Library.FlatConcurrentMap
//#rename Node HashEntry
//#rename val value
//#endif
/**
 * Chained buckets: in one table from JDK 8, and before that in a table for each segment, which has a file of its own.
 * A writer takes the monitor of a bucket's first node, or of the segment. Readers need none, since growing
 * copies the nodes whose links it would have to change. Threads switch only at calls, loops and allocations, so a
 * test and the store that follows it are one step.
 */
public class ConcurrentHashMap<K, V> extends BulkMap<K, V> implements ConcurrentMap<K, V>, Serializable {
    static class Node<K, V> {
        final int hash;
        final K key;
        V val;
        Node<K, V> next;

        Node(int hash, K key, V value, Node<K, V> next) {
            this.hash = hash;
            this.key = key;
            this.val = value;
            this.next = next;
        }
    }

    // What a writer wants. Those before REPLACE may add an entry.
    private static final int PUT = 0, PUT_IF_ABSENT = 1, MERGE = 2, COMPUTE_IF_ABSENT = 3, COMPUTE = 4, REPLACE = 5, COMPUTE_IF_PRESENT = 6;

    long baseCount;
    private KeySetView<K, V> keySet;
    private Collection<V> values;
    private Set<Map.Entry<K, V>> entrySet;

    // The hashes of nodes that stand for a whole bucket.
    static final int MOVED = -1, TREE = -2, RESERVED = -3;

    //#if Library.FlatConcurrentMap
    /** Stands in each bucket of a table that has been copied to a larger one. */
    static final class ForwardingNode<K, V> extends Node<K, V> {
        final Node<K, V>[] nextTable;

        ForwardingNode(Node<K, V>[] larger) {
            super(MOVED, null, null, null);
            nextTable = larger;
        }
    }

    /** Gives an empty bucket a monitor, while a function works out its first value. */
    private static final class ReservationNode<K, V> extends Node<K, V> {
        ReservationNode() { super(RESERVED, null, null, null); }
    }

    Node<K, V>[] table, nextTable;
    /** The length of the first table, or -1 while a thread is growing one. */
    private int sizeCtl;
    // These, for growing and counting in parallel, only take their room.
    private Object counterCells;
    private int transferIndex, cellsBusy;

    public ConcurrentHashMap() { sizeCtl = 16; }
    public ConcurrentHashMap(int capacity, float loadFactor) { this(capacity, loadFactor, 1); }

    public ConcurrentHashMap(int capacity) {
        //#if Library.ConcurrentMapSizedByLoad
        this(capacity, 0.75f, 1);
        //#else
        if (capacity < 0) throw new IllegalArgumentException();
        sizeCtl = Maps.tableSize(capacity + capacity / 2 + 1);
        //#endif
    }

    public ConcurrentHashMap(int capacity, float loadFactor, int writers) {
        if (capacity < 0 || !(loadFactor > 0) || writers <= 0) throw new IllegalArgumentException();
        sizeCtl = Maps.tableSize((int) (1 + Math.max(capacity, writers) / loadFactor));
    }

    public ConcurrentHashMap(Map<? extends K, ? extends V> source) {
        //#if Library.MapsSizedExactly
        this(source.size());
        //#else
        this();
        //#endif
        putAll(source);
    }

    private static int spread(Object key) {
        int hash = key.hashCode();
        return (hash ^ hash >>> 16) & Integer.MAX_VALUE;
    }

    private Node<K, V> lookUp(int hash, Object key) {
        Node<K, V>[] bins = table;
        Node<K, V> node = bins == null ? null : bins[hash & bins.length - 1];
        while (node != null && node.hash == MOVED) {
            bins = ((ForwardingNode<K, V>) node).nextTable;
            node = bins[hash & bins.length - 1];
        }
        return find(node, hash, key);
    }

    private static <K, V> Node<K, V> find(Node<K, V> first, int hash, Object key) {
        return first != null && first.hash == TREE ? ((ConcurrentHashMap$TreeBin<K, V>) first).find(hash, key) : inChain(first, hash, key);
    }

    private V write(int how, K key, V given, Object with) {
        int hash = spread(key), length = 0;
        if (table == null && how >= REPLACE) return null;
        if (table == null) makeTable(sizeCtl);
        V old = null, value;
        for (Node<K, V>[] bins = table; ; ) {
            int index = hash & bins.length - 1;
            Node<K, V> first = bins[index];
            if (first == null) {
                if (how >= REPLACE) return null;
                Node<K, V> added = how <= MERGE ? new Node<K, V>(hash, key, given, null) : new ReservationNode<K, V>();
                synchronized (added) {
                    if (bins[index] != null) continue;
                    bins[index] = added;
                    value = how <= MERGE ? given : fillReserved(bins, index, how, key, hash, with);
                }
                if (value == null) return null;
                break;
            }
            if (first.hash == MOVED) {
                bins = ((ForwardingNode<K, V>) first).nextTable;
                continue;
            }
            synchronized (first) {
                if (bins[index] != first) continue;
                if (first.hash == RESERVED) throw recursion();
                Node<K, V> node = find(first, hash, key);
                Node<K, V> last = node == null && with != null ? last(first) : null;
                old = node == null ? null : node.val;
                value = decide(how, key, old, given, with);
                if (value == old || node != null && value != null) {
                    if (node != null) node.val = value;
                    return answer(how, old, value, with);
                }
                if (bins[index] != first || last != null && last.next != null) { // the function has changed this bucket
                    //#if Library.ComputeDetectsChange
                    if (bins[index] == first) throw recursion();
                    //#endif
                    write(value == null ? REPLACE : PUT, key, value, null);
                    return value;
                }
                if (value == null) {
                    bins[index] = first.hash == TREE ? ((ConcurrentHashMap$TreeBin<K, V>) first).without(node) : without(first, node);
                    baseCount--;
                    return answer(how, old, value, with);
                }
                length = append(first, hash, key, value);
                if (length > 8 && bins.length >= 64) bins[index] = ConcurrentHashMap$TreeBin.of(first);
            }
            if (length > 8 && bins.length < 64) makeRoom(2 * bins.length);
            break;
        }
        baseCount++;
        while (baseCount >= limit() && sizeCtl >= 0) grow();
        return answer(how, null, value, with);
    }

    private V fillReserved(Node<K, V>[] bins, int index, int how, K key, int hash, Object function) {
        Node<K, V> added = null;
        try {
            V value = decide(how, key, null, null, function);
            if (value != null) added = new Node<K, V>(hash, key, value, null);
            return value;
        } finally {
            bins[index] = added;
        }
    }

    /** A function needs the bucket for which it was called. */
    private static RuntimeException recursion() {
        //#if !Library.ComputeDetectsChange
        heaptest.VM.notSimulated("a function that changes its own bucket of a ConcurrentHashMap, where this JDK spins for ever");
        //#endif
        return new IllegalStateException("Recursive update");
    }

    private static <K, V> Node<K, V> last(Node<K, V> node) {
        while (node.next != null) node = node.next;
        return node;
    }

    /** Returns the new length of the chain; 0 for a tree. */
    private static <K, V> int append(Node<K, V> last, int hash, K key, V value) {
        if (last.hash == TREE) {
            ((ConcurrentHashMap$TreeBin<K, V>) last).add(hash, key, value);
            return 0;
        }
        int length = 2;
        for (; last.next != null; last = last.next) length++;
        last.next = new Node<K, V>(hash, key, value, null);
        return length;
    }

    private int limit() { return table.length - (table.length >>> 2); }

    private void makeTable(int length) {
        Node<K, V>[] bins = new Node[length];
        if (table == null) table = bins;
    }

    private void makeRoom(int entries) {
        int wanted = Maps.tableSize(entries + entries / 2 + 1);
        if (table == null) makeTable(Math.max(sizeCtl, wanted));
        while (wanted > limit() && sizeCtl >= 0) grow();
    }

    private void grow() {
        if (sizeCtl < 0) return;
        sizeCtl = -1;
        Node<K, V>[] bins = table, larger = nextTable = new Node[2 * bins.length];
        Node<K, V> moved = new ForwardingNode<K, V>(larger);
        for (int index = bins.length - 1; index >= 0; ) {
            Node<K, V> first = bins[index];
            if (first == null) {
                bins[index--] = moved;
                continue;
            }
            synchronized (first) {
                if (bins[index] != first) continue;
                if (first.hash == RESERVED) throw recursion();
                if (first.hash == TREE) ((ConcurrentHashMap$TreeBin<K, V>) first).split(larger, index);
                else split(first, larger);
                bins[index--] = moved;
            }
        }
        table = larger;
        nextTable = null;
        sizeCtl = 0;
    }

    public void putAll(Map<? extends K, ? extends V> others) {
        //#if Library.PutAllCountsPresent
        if (table != null) makeRoom(size() + others.size());
        //#else
        makeRoom(others.size());
        //#endif
        for (Map.Entry<? extends K, ? extends V> entry : others.entrySet()) put(entry.getKey(), entry.getValue());
    }

    public void clear() {
        Node<K, V>[] bins = table;
        for (int index = 0; bins != null && index < bins.length; index++) clear(bins, index);
    }

    private void clear(Node<K, V>[] bins, int index) {
        for (Node<K, V> first; (first = bins[index]) != null; ) {
            if (first.hash == MOVED) {
                clear(((ForwardingNode<K, V>) first).nextTable, index);
                clear(((ForwardingNode<K, V>) first).nextTable, index + bins.length);
                return;
            }
            synchronized (first) {
                if (bins[index] != first) continue;
                for (Node<K, V> node = entries(first); node != null; node = node.next) baseCount--;
                bins[index] = null;
                return;
            }
        }
    }

    static <K, V> Node<K, V> entries(Node<K, V> bucket) {
        return bucket == null || bucket.hash >= 0 ? bucket : bucket.hash == TREE ? ((ConcurrentHashMap$TreeBin<K, V>) bucket).first : null;
    }
    //#else
    final ConcurrentHashMap$Segment<K, V>[] segments;
    private final int segmentShift;

    public ConcurrentHashMap() { this(16, 0.75f, 16); }
    public ConcurrentHashMap(int capacity) { this(capacity, 0.75f, 16); }
    public ConcurrentHashMap(int capacity, float loadFactor) { this(capacity, loadFactor, 16); }

    public ConcurrentHashMap(int capacity, float loadFactor, int writers) {
        if (capacity < 0 || !(loadFactor > 0) || writers <= 0) throw new IllegalArgumentException();
        segments = ConcurrentHashMap$Segment.<K, V>table(capacity, loadFactor, writers);
        segmentShift = 32 - Integer.numberOfTrailingZeros(segments.length);
    }

    public ConcurrentHashMap(Map<? extends K, ? extends V> source) {
        this(Math.max((int) (source.size() / 0.75f) + 1, 16));
        putAll(source);
    }

    private static int spread(Object key) { return ConcurrentHashMap$Segment.spread(key); }

    private int segmentOf(int hash) { return hash >>> segmentShift & segments.length - 1; }

    private Node<K, V> lookUp(int hash, Object key) {
        ConcurrentHashMap$Segment<K, V> segment = segments[segmentOf(hash)];
        return segment == null ? null : segment.find(hash, key);
    }

    private V write(int how, K key, V given, Object with) {
        int hash = spread(key), at = segmentOf(hash);
        if (segments[at] == null) {
            if (how >= REPLACE) return null;
            ConcurrentHashMap$Segment<K, V> added = segments[0].another();
            if (segments[at] == null) segments[at] = added;
        }
        return segments[at].write(this, how, hash, key, given, with);
    }

    public void clear() { for (ConcurrentHashMap$Segment<K, V> segment : segments) if (segment != null) segment.clear(this); }
    //#endif

    static <K, V> Node<K, V> inChain(Node<K, V> node, int hash, Object key) {
        while (node != null && (node.hash != hash || node.key != key && !key.equals(node.key))) node = node.next;
        return node;
    }

    /** Unlinks a node, and returns the first of those that are left. */
    static <K, V> Node<K, V> without(Node<K, V> first, Node<K, V> node) {
        if (first == node) return node.next;
        Node<K, V> before = first;
        while (before != null && before.next != node) before = before.next;
        if (before != null) before.next = node.next;
        return first;
    }

    static <K, V> void split(Node<K, V> first, Node<K, V>[] larger) {
        // The longest tail whose nodes all go the same way moves as it is.
        int mask = larger.length - 1;
        Node<K, V> tail = first;
        for (Node<K, V> node = first.next; node != null; node = node.next) if (((node.hash ^ tail.hash) & mask) != 0) tail = node;
        larger[tail.hash & mask] = tail;
        for (Node<K, V> node = first; node != tail; node = node.next) {
            larger[node.hash & mask] = new Node<K, V>(node.hash, node.key, node.val, larger[node.hash & mask]);
        }
    }

    /** The value that a key is to have, or null for none. A replacement comes with the value that it expects, if any; the others with their function. */
    V decide(int how, K key, V old, V given, Object with) {
        switch (how) {
            case PUT: return given;
            case PUT_IF_ABSENT: return old == null ? given : old;
            case MERGE: return old == null ? given : ((BiFunction<V, V, V>) with).apply(old, given);
            case COMPUTE_IF_ABSENT: return old == null ? ((Function<K, V>) with).apply(key) : old;
            case REPLACE: return old != null && expected(old, with) ? given : old;
            default: return old == null && how != COMPUTE ? null : ((BiFunction<K, V, V>) with).apply(key, old);
        }
    }

    private static boolean expected(Object old, Object wanted) { return wanted == null || wanted == old || wanted.equals(old); }

    V answer(int how, V old, V value, Object with) {
        if (how == REPLACE) return old != null && (value != old || expected(old, with)) ? old : null;
        return how <= PUT_IF_ABSENT ? old : value;
    }

    private static <T> T present(T argument) {
        if (argument == null) throw new NullPointerException();
        return argument;
    }

    public V get(Object key) {
        Node<K, V> node = lookUp(spread(key), key);
        return node == null ? null : node.val;
    }

    public V getOrDefault(Object key, V fallback) {
        V value = get(key);
        return value == null ? fallback : value;
    }

    public V put(K key, V value) {
        if (key == null || value == null) throw new NullPointerException();
        return write(PUT, key, value, null);
    }

    public V remove(Object key) { return write(REPLACE, (K) key, null, null); }
    public boolean isEmpty() { return baseCount <= 0; }
    public int size() { return (int) baseCount; }
    public long mappingCount() { return baseCount; }
    public boolean containsKey(Object key) { return get(key) != null; }
    public boolean contains(Object value) { return containsValue(value); }
    public Enumeration<K> keys() { return new ConcurrentHashMap$KeyIterator<K, V>(this); }
    public Enumeration<V> elements() { return new ConcurrentHashMap$ValueIterator<K, V>(this); }
    public KeySetView<K, V> keySet() { return keySet != null ? keySet : (keySet = new KeySetView<K, V>(this, null)); }
    public KeySetView<K, V> keySet(V value) { return new KeySetView<K, V>(this, Objects.requireNonNull(value)); }
    public Collection<V> values() { return values != null ? values : (values = new ConcurrentHashMap$ValuesView<K, V>(this)); }
    public boolean containsValue(Object value) { return super.containsValue(Objects.requireNonNull(value)); }
    public Set<Map.Entry<K, V>> entrySet() { return entrySet != null ? entrySet : (entrySet = new ConcurrentHashMap$EntrySetView<K, V>(this)); }

    public V putIfAbsent(K key, V value) { return write(PUT_IF_ABSENT, present(key), present(value), null); }
    public boolean remove(Object key, Object value) { return present(key) != null && value != null && write(REPLACE, (K) key, null, value) != null; }
    public V replace(K key, V value) { return write(REPLACE, present(key), present(value), null); }
    public boolean replace(K key, V expected, V value) { return write(REPLACE, present(key), present(value), present(expected)) != null; }
    public V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> change) { return write(COMPUTE_IF_PRESENT, present(key), null, present(change)); }
    public V compute(K key, BiFunction<? super K, ? super V, ? extends V> change) { return write(COMPUTE, present(key), null, present(change)); }
    public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> combine) { return write(MERGE, present(key), present(value), present(combine)); }

    public V computeIfAbsent(K key, Function<? super K, ? extends V> maker) {
        V value = present(maker) == null ? null : get(present(key));
        return value != null ? value : write(COMPUTE_IF_ABSENT, key, null, maker);
    }

    public void forEach(BiConsumer<? super K, ? super V> action) {
        present(action);
        ConcurrentHashMap$Traverser<K, V> walk = new ConcurrentHashMap$Traverser<K, V>(this);
        for (Node<K, V> node; (node = walk.advance()) != null; ) action.accept(node.key, node.val);
    }

    public void replaceAll(BiFunction<? super K, ? super V, ? extends V> change) {
        present(change);
        ConcurrentHashMap$Traverser<K, V> walk = new ConcurrentHashMap$Traverser<K, V>(this);
        for (Node<K, V> node; (node = walk.advance()) != null; ) {
            V old = node.val;
            while (old != null && !replace(node.key, old, change.apply(node.key, old))) old = get(node.key);
        }
    }

    public static <K> KeySetView<K, Boolean> newKeySet() { return new KeySetView<K, Boolean>(new ConcurrentHashMap<K, Boolean>(), Boolean.TRUE); }
    public static <K> KeySetView<K, Boolean> newKeySet(int capacity) { return new KeySetView<K, Boolean>(new ConcurrentHashMap<K, Boolean>(capacity), Boolean.TRUE); }

    public static class KeySetView<K, V> extends MapKeys<K> implements Serializable {
        private final ConcurrentHashMap<K, V> map;
        /** The value that added keys get; null if none can be added. */
        private final V value;

        KeySetView(ConcurrentHashMap<K, V> map, V filler) {
            this.map = map;
            value = filler;
        }

        protected Map<K, V> map() { return map; }
        public ConcurrentHashMap<K, V> getMap() { return map; }
        public V getMappedValue() { return value; }
        public Iterator<K> iterator() { return new ConcurrentHashMap$KeyIterator<K, V>(map); }
        public Spliterator<K> spliterator() { return Spliterators.spliterator(this, Spliterator.CONCURRENT | Spliterator.NONNULL | Spliterator.DISTINCT); }
        public boolean remove(Object key) { return map.remove(key) != null; }

        public boolean add(K key) {
            if (value == null) throw new UnsupportedOperationException();
            return map.putIfAbsent(key, value) == null;
        }
    }

    final class MapEntry extends AbstractMap.SimpleEntry<K, V> {
        MapEntry(Node<K, V> node) { super(node.key, node.val); }

        public V setValue(V value) {
            put(getKey(), value);
            return super.setValue(value);
        }
    }
}
