package heaptest;

import java.util.AbstractMap;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.function.BiFunction;
import java.util.function.Function;

/** A sorted map behind a lock, whose parts are Ms behind the same lock. The sorted views and the skip lists are built on it. */
public abstract class GuardedTree<K, V, M extends NavigableMap<K, V>> extends AbstractMap<K, V> implements NavigableMap<K, V> {
    protected final NavigableMap<K, V> tree;
    protected final Object lock;

    /** A map that is given no lock is its own. */
    protected GuardedTree(SortedMap<K, V> tree, Object lock) {
        if (!(Objects.requireNonNull(tree) instanceof NavigableMap)) throw VM.notSimulated("a view of a SortedMap that is not a NavigableMap");
        this.tree = (NavigableMap<K, V>) tree;
        this.lock = lock == null ? this : lock;
    }

    protected abstract M guard(NavigableMap<K, V> part);
    protected NavigableMap<K, V> forWriting() { return tree; }
    protected V checked(V value) { return value; }

    public int size() { synchronized (lock) { return tree.size(); } }
    public boolean isEmpty() { synchronized (lock) { return tree.isEmpty(); } }
    public boolean containsKey(Object key) { synchronized (lock) { return tree.containsKey(key); } }
    public V get(Object key) { synchronized (lock) { return tree.get(key); } }
    public K firstKey() { synchronized (lock) { return tree.firstKey(); } }
    public K lastKey() { synchronized (lock) { return tree.lastKey(); } }
    public Map.Entry<K, V> firstEntry() { synchronized (lock) { return tree.firstEntry(); } }
    public Map.Entry<K, V> lastEntry() { synchronized (lock) { return tree.lastEntry(); } }
    public K lowerKey(K key) { synchronized (lock) { return tree.lowerKey(key); } }
    public Map.Entry<K, V> lowerEntry(K key) { synchronized (lock) { return tree.lowerEntry(key); } }
    public K floorKey(K key) { synchronized (lock) { return tree.floorKey(key); } }
    public Map.Entry<K, V> floorEntry(K key) { synchronized (lock) { return tree.floorEntry(key); } }
    public K ceilingKey(K key) { synchronized (lock) { return tree.ceilingKey(key); } }
    public Map.Entry<K, V> ceilingEntry(K key) { synchronized (lock) { return tree.ceilingEntry(key); } }
    public K higherKey(K key) { synchronized (lock) { return tree.higherKey(key); } }
    public Map.Entry<K, V> higherEntry(K key) { synchronized (lock) { return tree.higherEntry(key); } }

    public V put(K key, V value) { synchronized (lock) { return forWriting().put(key, checked(value)); } }
    public V putIfAbsent(K key, V value) { synchronized (lock) { return forWriting().putIfAbsent(key, checked(value)); } }
    public V remove(Object key) { synchronized (lock) { return forWriting().remove(key); } }
    public boolean remove(Object key, Object value) { synchronized (lock) { return forWriting().remove(key, value); } }
    public V replace(K key, V value) { synchronized (lock) { return forWriting().replace(key, checked(value)); } }
    public boolean replace(K key, V expected, V value) { synchronized (lock) { return forWriting().replace(key, expected, checked(value)); } }
    public V computeIfAbsent(K key, Function<? super K, ? extends V> maker) { synchronized (lock) { return forWriting().computeIfAbsent(key, maker); } }
    public V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> change) { synchronized (lock) { return forWriting().computeIfPresent(key, change); } }
    public V compute(K key, BiFunction<? super K, ? super V, ? extends V> change) { synchronized (lock) { return forWriting().compute(key, change); } }
    public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> combine) { synchronized (lock) { return forWriting().merge(key, value, combine); } }
    public Map.Entry<K, V> pollFirstEntry() { synchronized (lock) { return forWriting().pollFirstEntry(); } }
    public Map.Entry<K, V> pollLastEntry() { synchronized (lock) { return forWriting().pollLastEntry(); } }
    public void clear() { synchronized (lock) { forWriting().clear(); } }

    public Comparator<? super K> comparator() { return tree.comparator(); }
    public Set<Map.Entry<K, V>> entrySet() { return new MapEntries<K, V>(this); }
    public NavigableSet<K> keySet() { return navigableKeySet(); }
    public NavigableSet<K> navigableKeySet() { return new SortedKeys.View<K>(this); }
    public NavigableSet<K> descendingKeySet() { return descendingMap().navigableKeySet(); }
    public M descendingMap() { return guard(tree.descendingMap()); }
    public M subMap(K from, boolean withFrom, K to, boolean withTo) { return guard(tree.subMap(from, withFrom, to, withTo)); }
    public M headMap(K to, boolean inclusive) { return guard(tree.headMap(to, inclusive)); }
    public M tailMap(K from, boolean inclusive) { return guard(tree.tailMap(from, inclusive)); }
    public M subMap(K from, K to) { return subMap(from, true, to, false); }
    public M headMap(K to) { return headMap(to, false); }
    public M tailMap(K from) { return tailMap(from, true); }

    /** The synchronized view. Iteration is the caller's to guard. */
    public static final class Locked<K, V> extends GuardedTree<K, V, NavigableMap<K, V>> {
        public Locked(SortedMap<K, V> tree, Object lock) { super(tree, lock); }

        protected NavigableMap<K, V> guard(NavigableMap<K, V> part) { return new Locked<K, V>(part, lock); }
        public <T> Iterator<T> viewIterator(int part) { return ((Viewable) tree).<T>viewIterator(part); }
    }

    /** The unmodifiable view. */
    public static final class ReadOnly<K, V> extends GuardedTree<K, V, NavigableMap<K, V>> {
        public ReadOnly(SortedMap<K, ? extends V> tree) { super((SortedMap<K, V>) tree, null); }

        protected NavigableMap<K, V> guard(NavigableMap<K, V> part) { return new ReadOnly<K, V>(part); }
        protected NavigableMap<K, V> forWriting() { throw new UnsupportedOperationException(); }
        public <T> Iterator<T> viewIterator(int part) { return ((Viewable) Collections.<K, V>unmodifiableMap(tree)).<T>viewIterator(part); }
    }
}
