package java.util.concurrent;

import java.io.Serializable;
import java.util.Collections;
import java.util.Comparator;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.concurrent.atomic.LongAdder;

//#if !Library.SkipListStartsBare
//#rename val value
//#endif
/**
 * A sorted list under lanes of shortcuts: a quarter of the nodes have one in the lowest lane, and half of those in each
 * lane have one in the next. Writers take the map's monitor. A removed node has no value, and still leads on.
 */
public class ConcurrentSkipListMap<K, V> extends SkipListView<K, V> implements ConcurrentNavigableMap<K, V>, Cloneable, Serializable {
    static final class Node<K, V> {
        K key;
        V val;
        Node<K, V> next;

        V value() { return val; }
    }

    static class Index<K, V> {
        Node<K, V> node;
        Index<K, V> down, right;
    }

    private final Comparator<? super K> comparator;
    private Index<K, V> head;
    private ConcurrentNavigableMap<K, V> descendingMap;

    //#if Library.SkipListStartsBare
    private LongAdder adder;

    private Index<K, V> newHead() { return new Index<K, V>(); }
    public int size() { return adder == null ? 0 : adder.intValue(); }
    public synchronized void clear() { while (!isEmpty()) remove(end(false).key); }

    private void count(int change) {
        if (adder == null) adder = new LongAdder();
        adder.add(change);
    }

    private void reset() {
        head = null;
        adder = null;
    }
    //#else
    private static final class HeadIndex<K, V> extends Index<K, V> {
        private int level; // only takes its room
    }

    private Index<K, V> newHead() { return new HeadIndex<K, V>(); }
    private void count(int change) {}

    public synchronized void clear() {
        Index<K, V> lowest = head;
        reset();
        //#if Library.SkipListClearKeepsLane
        while (lowest.down != null) lowest = lowest.down;
        for (Node<K, V> node = lowest.node.next; node != null; node = node.next.next) {
            Node<K, V> marker = new Node<K, V>();
            marker.next = node.next;
            node.next = marker;
            node.val = null;
        }
        head.node.val = (V) lowest.right; // as in the JDK, the dead nodes stay until the next search
        //#endif
    }

    private void reset() {
        head = null;
        addLane();
    }

    public int size() {
        int count = 0;
        for (Node<K, V> node = end(false); node != null; node = after(node)) count++;
        return count;
    }
    //#endif

    public ConcurrentSkipListMap() { this((Comparator<? super K>) null); }

    public ConcurrentSkipListMap(Comparator<? super K> order) {
        comparator = order;
        reset();
    }

    public ConcurrentSkipListMap(Map<? extends K, ? extends V> source) {
        this();
        putAll(source);
    }

    public ConcurrentSkipListMap(SortedMap<K, ? extends V> source) {
        this(source.comparator());
        putAll(source);
    }

    private void addLane() {
        Index<K, V> top = newHead();
        top.node = head == null ? new Node<K, V>() : head.node;
        top.down = head;
        head = top;
    }

    private int compare(Object a, K b) { return comparator == null ? ((Comparable<Object>) a).compareTo(b) : comparator.compare((K) a, b); }

    /** The last node whose key is under a bound, or at it if that counts; a null bound is above all. It may be the head's, which has no key. */
    private Node<K, V> lastBelow(Object bound, boolean inclusive) {
        //#if Library.SkipListClearKeepsLane
        head.node.val = null;
        //#endif
        int least = inclusive ? 0 : 1;
        Node<K, V> node = null;
        for (Index<K, V> at = head; at != null; at = at.down) {
            for (Index<K, V> right; (right = at.right) != null && (bound == null || compare(bound, right.node.key) >= least); ) at = right;
            node = at.node;
        }
        for (Node<K, V> next; node != null && (next = node.next) != null && (bound == null || compare(bound, next.key) >= least); ) node = next;
        return node;
    }

    private Node<K, V> real(Node<K, V> node) { return node == null || node.key == null ? null : node; }
    final ConcurrentSkipListMap<K, V> list() { return this; }
    final Node<K, V> end(boolean last) { return last ? real(lastBelow(null, true)) : head == null ? null : head.node.next; }
    final Node<K, V> after(Node<K, V> node) { return node.next; }
    final ConcurrentNavigableMap<K, V> cut(K from, boolean withFrom, K to, boolean withTo) { return new SubMap(from, withFrom, to, withTo, false); }

    final Node<K, V> nearest(K key, boolean higher, boolean inclusive) {
        Node<K, V> below = lastBelow(Objects.requireNonNull(key), higher != inclusive);
        return higher && below != null ? below.next : real(below);
    }

    private Node<K, V> find(Object key) {
        Node<K, V> node = nearest((K) key, false, true);
        return node != null && compare(key, node.key) == 0 ? node : null;
    }

    public V get(Object key) {
        Node<K, V> node = find(key);
        return node == null ? null : node.val;
    }

    public synchronized V put(K key, V added) {
        if (key == null || added == null) throw new NullPointerException();
        if (head == null) addLane();
        Node<K, V> before = lastBelow(key, true);
        //#if Library.SkipListStartsBare
        if (before.key == null && before.next == null) compare(key, key); // even the first key must be comparable
        //#endif
        if (before.key != null && compare(key, before.key) == 0) {
            V old = before.val;
            before.val = added;
            return old;
        }
        Node<K, V> node = new Node<K, V>();
        node.key = key;
        node.val = added;
        node.next = before.next;
        before.next = node;
        count(1);
        int draw = ThreadLocalRandom.current().nextInt();
        if ((draw & 3) == 0) index(node, 1 + Integer.numberOfTrailingZeros(draw >> 2));
        return null;
    }

    private void index(Node<K, V> node, int wanted) {
        int lanes = 0;
        for (Index<K, V> lane = head; lane != null; lane = lane.down) lanes++;
        if (wanted > lanes) addLane();
        Index<K, V> above = null;
        int height = wanted > lanes ? lanes + 1 : lanes;
        for (Index<K, V> at = head; at != null; at = at.down) {
            while (at.right != null && compare(node.key, at.right.node.key) > 0) at = at.right;
            if (height-- > wanted) continue;
            Index<K, V> shortcut = new Index<K, V>();
            shortcut.node = node;
            shortcut.right = at.right;
            if (above != null) above.down = shortcut;
            above = at.right = shortcut;
        }
    }

    public synchronized V remove(Object key) {
        Node<K, V> node = find(key);
        if (node == null) return null;
        for (Index<K, V> at = head; at != null; at = at.down) {
            while (at.right != null && at.right.node != node && compare(key, at.right.node.key) > 0) at = at.right;
            if (at.right != null && at.right.node == node) at.right = at.right.right;
        }
        lastBelow(key, false).next = node.next;
        V old = node.val;
        node.val = null;
        count(-1);
        if (head.right == null && head.down != null && head.down.right == null) head = head.down;
        return old;
    }

    public Comparator<? super K> comparator() { return comparator; }
    public ConcurrentNavigableMap<K, V> descendingMap() { return descendingMap != null ? descendingMap : (descendingMap = new SubMap(null, false, null, false, true)); }

    public ConcurrentSkipListMap<K, V> clone() {
        try {
            ConcurrentSkipListMap<K, V> copy = (ConcurrentSkipListMap<K, V>) super.clone();
            copy.forgetViews();
            copy.descendingMap = null;
            copy.reset();
            copy.putAll(this);
            return copy;
        } catch (CloneNotSupportedException e) {
            throw new InternalError();
        }
    }

    private final class SubMap extends SkipListView<K, V> {
        private final K lo, hi;
        private final boolean loInclusive, hiInclusive, isDescending;

        SubMap(K low, boolean withLow, K high, boolean withHigh, boolean descending) {
            if (low != null && high != null && compare(low, high) > 0) throw new IllegalArgumentException("inconsistent range");
            lo = low;
            hi = high;
            loInclusive = withLow;
            hiInclusive = withHigh;
            isDescending = descending;
        }

        private boolean beyond(boolean upper, Object key, boolean mayTouch) {
            if (key == null) throw new NullPointerException();
            if ((upper ? hi : lo) == null) return false;
            int side = compare(key, upper ? hi : lo);
            return side == 0 ? !(upper ? hiInclusive : loInclusive) && !mayTouch : side > 0 == upper;
        }

        private boolean covers(Object key) { return !beyond(false, key, false) && !beyond(true, key, false); }
        private Node<K, V> ifCovered(Node<K, V> node) { return node != null && node.key != null && covers(node.key) ? node : null; }
        ConcurrentSkipListMap<K, V> list() { return ConcurrentSkipListMap.this; }
        Node<K, V> after(Node<K, V> node) { return isDescending ? nearest(node.key, true, false) : ifCovered(node.next); }

        Node<K, V> end(boolean last) {
            boolean upper = last != isDescending;
            return ifCovered((upper ? hi : lo) == null ? list().end(upper) : list().nearest(upper ? hi : lo, !upper, upper ? hiInclusive : loInclusive));
        }

        Node<K, V> nearest(K key, boolean forwards, boolean inclusive) {
            boolean higher = forwards != isDescending;
            return beyond(!higher, key, false) ? end(!forwards) : ifCovered(list().nearest(key, higher, inclusive));
        }

        ConcurrentNavigableMap<K, V> cut(K from, boolean withFrom, K to, boolean withTo) {
            K low = isDescending ? to : from, high = isDescending ? from : to;
            boolean withLow = isDescending ? withTo : withFrom, withHigh = isDescending ? withFrom : withTo;
            if (low != null && beyond(false, low, !withLow) || high != null && beyond(true, high, !withHigh)) throw new IllegalArgumentException("key out of range");
            return new SubMap(low == null ? lo : low, low == null ? loInclusive : withLow, high == null ? hi : high, high == null ? hiInclusive : withHigh, isDescending);
        }

        public V get(Object key) { return covers(key) ? list().get(key) : null; }
        public V remove(Object key) { return covers(key) ? list().remove(key) : null; }
        public void clear() { while (pollFirstEntry() != null) continue; }
        public Comparator<? super K> comparator() { return isDescending ? Collections.reverseOrder(comparator) : comparator; }
        public ConcurrentNavigableMap<K, V> descendingMap() { return new SubMap(lo, loInclusive, hi, hiInclusive, !isDescending); }

        public V put(K key, V added) {
            if (!covers(key)) throw new IllegalArgumentException("key out of range");
            return list().put(key, added);
        }

        public int size() {
            int count = 0;
            for (Node<K, V> node = end(false); node != null; node = after(node)) count++;
            return count;
        }
    }
}
