package java.util.concurrent;

import heaptest.MapEntries;
import heaptest.MapValues;
import heaptest.Maps;
import heaptest.Pair;
import heaptest.SortedKeys;
import java.io.Serializable;
import java.util.AbstractMap;
import java.util.Collection;
import java.util.Iterator;
import java.util.Map;
import java.util.NavigableSet;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Set;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;

/** What a skip list and its ranges have in common. "Forwards" is in the order of the view. */
abstract class SkipListView<K, V> extends AbstractMap<K, V> implements ConcurrentNavigableMap<K, V>, Serializable {
    private NavigableSet<K> keySet;
    private Collection<V> values;
    private Set<Map.Entry<K, V>> entrySet;

    abstract ConcurrentSkipListMap<K, V> list();
    abstract ConcurrentSkipListMap.Node<K, V> end(boolean last);
    abstract ConcurrentSkipListMap.Node<K, V> nearest(K key, boolean forwards, boolean inclusive);
    abstract ConcurrentSkipListMap.Node<K, V> after(ConcurrentSkipListMap.Node<K, V> node);
    /** A null bound is none. */
    abstract ConcurrentNavigableMap<K, V> cut(K from, boolean withFrom, K to, boolean withTo);

    private K keyOf(ConcurrentSkipListMap.Node<K, V> node) { return node == null ? null : node.key; }
    private Map.Entry<K, V> snapshot(ConcurrentSkipListMap.Node<K, V> node) { return node == null ? null : new SimpleImmutableEntry<K, V>(node.key, node.value()); }

    private K endKey(boolean last) {
        ConcurrentSkipListMap.Node<K, V> node = end(last);
        if (node == null) throw new NoSuchElementException();
        return node.key;
    }

    private Map.Entry<K, V> pollEnd(boolean last) {
        synchronized (list()) {
            Map.Entry<K, V> entry = snapshot(end(last));
            if (entry != null) list().remove(entry.getKey());
            return entry;
        }
    }

    public boolean isEmpty() { return end(false) == null; }
    public boolean containsKey(Object key) { return get(key) != null; }
    public boolean containsValue(Object value) { return super.containsValue(Objects.requireNonNull(value)); }
    public V putIfAbsent(K key, V value) { synchronized (list()) { return super.putIfAbsent(key, Objects.requireNonNull(value)); } }
    public boolean remove(Object key, Object value) { synchronized (list()) { return super.remove(key, value); } }
    public V replace(K key, V value) { synchronized (list()) { return super.replace(key, Objects.requireNonNull(value)); } }
    public boolean replace(K key, V expected, V value) { synchronized (list()) { return super.replace(key, Objects.requireNonNull(expected), Objects.requireNonNull(value)); } }
    public V computeIfAbsent(K key, Function<? super K, ? extends V> maker) { synchronized (list()) { return super.computeIfAbsent(key, maker); } }
    public V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> change) { synchronized (list()) { return super.computeIfPresent(key, change); } }
    public V compute(K key, BiFunction<? super K, ? super V, ? extends V> change) { synchronized (list()) { return super.compute(key, change); } }
    public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> combine) { synchronized (list()) { return super.merge(key, value, combine); } }
    public K firstKey() { return endKey(false); }
    public K lastKey() { return endKey(true); }
    public Map.Entry<K, V> pollFirstEntry() { return pollEnd(false); }
    public Map.Entry<K, V> pollLastEntry() { return pollEnd(true); }
    public Map.Entry<K, V> firstEntry() { synchronized (list()) { return snapshot(end(false)); } }
    public Map.Entry<K, V> lastEntry() { synchronized (list()) { return snapshot(end(true)); } }
    public K lowerKey(K key) { return keyOf(nearest(key, false, false)); }
    public Map.Entry<K, V> lowerEntry(K key) { synchronized (list()) { return snapshot(nearest(key, false, false)); } }
    public K floorKey(K key) { return keyOf(nearest(key, false, true)); }
    public Map.Entry<K, V> floorEntry(K key) { synchronized (list()) { return snapshot(nearest(key, false, true)); } }
    public K ceilingKey(K key) { return keyOf(nearest(key, true, true)); }
    public Map.Entry<K, V> ceilingEntry(K key) { synchronized (list()) { return snapshot(nearest(key, true, true)); } }
    public K higherKey(K key) { return keyOf(nearest(key, true, false)); }
    public Map.Entry<K, V> higherEntry(K key) { synchronized (list()) { return snapshot(nearest(key, true, false)); } }
    public ConcurrentNavigableMap<K, V> subMap(K from, K to) { return subMap(from, true, to, false); }
    public ConcurrentNavigableMap<K, V> headMap(K to) { return headMap(to, false); }
    public ConcurrentNavigableMap<K, V> tailMap(K from) { return tailMap(from, true); }
    public ConcurrentNavigableMap<K, V> subMap(K from, boolean withFrom, K to, boolean withTo) { return cut(Objects.requireNonNull(from), withFrom, Objects.requireNonNull(to), withTo); }
    public ConcurrentNavigableMap<K, V> headMap(K to, boolean inclusive) { return cut(null, false, Objects.requireNonNull(to), inclusive); }
    public ConcurrentNavigableMap<K, V> tailMap(K from, boolean inclusive) { return cut(Objects.requireNonNull(from), inclusive, null, false); }
    public NavigableSet<K> keySet() { return navigableKeySet(); }
    public NavigableSet<K> descendingKeySet() { return descendingMap().navigableKeySet(); }

    public void replaceAll(BiFunction<? super K, ? super V, ? extends V> change) {
        Objects.requireNonNull(change);
        for (K key : keySet()) computeIfPresent(key, (same, old) -> Objects.requireNonNull(change.apply(key, old)));
    }

    public NavigableSet<K> navigableKeySet() {
        return keySet != null ? keySet : (keySet = new SortedKeys.View<K>(this) {
            public Iterator<K> iterator() { return new Iter<K>(Pair.KEY); }
            public Spliterator<K> spliterator() { return Spliterators.spliterator(this, Spliterator.DISTINCT | Spliterator.SORTED | Spliterator.ORDERED | Spliterator.CONCURRENT | Spliterator.NONNULL); }
        });
    }

    public Collection<V> values() {
        return values != null ? values : (values = new MapValues<V>() {
            protected Map<K, V> map() { return SkipListView.this; }
            public Iterator<V> iterator() { return new Iter<V>(Pair.VALUE); }
            public Spliterator<V> spliterator() { return Spliterators.spliterator(this, Spliterator.ORDERED | Spliterator.CONCURRENT | Spliterator.NONNULL); }
            public boolean removeIf(Predicate<? super V> test) { return Maps.<K, V, V>removeIf(map(), Pair.VALUE, test); }
        });
    }

    public Set<Map.Entry<K, V>> entrySet() {
        return entrySet != null ? entrySet : (entrySet = new MapEntries<K, V>() {
            protected Map<K, V> map() { return SkipListView.this; }
            public Iterator<Map.Entry<K, V>> iterator() { return new Iter<Map.Entry<K, V>>(Pair.ENTRY); }
            public Spliterator<Map.Entry<K, V>> spliterator() { return new heaptest.SortedEntries<K, V>(Spliterators.spliterator(this, Spliterator.DISTINCT | Spliterator.ORDERED | Spliterator.CONCURRENT | Spliterator.NONNULL), comparator()); }
            public boolean removeIf(Predicate<? super Map.Entry<K, V>> test) { return Maps.<K, V, Map.Entry<K, V>>removeIf(map(), Pair.ENTRY, test); }
        });
    }

    final void forgetViews() {
        keySet = null;
        values = null;
        entrySet = null;
    }

    private final class Iter<T> implements Iterator<T> {
        private final int part;
        private ConcurrentSkipListMap.Node<K, V> next, lastReturned;
        private V nextValue;

        Iter(int part) {
            this.part = part;
            moveTo(end(false));
        }

        private void moveTo(ConcurrentSkipListMap.Node<K, V> node) {
            while (node != null && (nextValue = node.value()) == null) node = after(node);
            next = node;
        }

        public boolean hasNext() { return next != null; }

        public T next() {
            if (next == null) throw new NoSuchElementException();
            V value = nextValue;
            moveTo(after(lastReturned = next));
            return (T) (part == Pair.KEY ? lastReturned.key : part == Pair.VALUE ? value : new SimpleImmutableEntry<K, V>(lastReturned.key, value));
        }

        public void remove() {
            if (lastReturned == null) throw new IllegalStateException();
            list().remove(lastReturned.key);
            lastReturned = null;
        }
    }
}
