package java.util.concurrent;

import heaptest.GuardedTree;
import heaptest.Pair;
import java.io.Serializable;
import java.util.Comparator;
import java.util.Iterator;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;

/** A TreeMap behind a lock. An entry takes 40 bytes, where a skip list's node and its share of the index average 36. */
public class ConcurrentSkipListMap<K, V> extends GuardedTree<K, V, ConcurrentNavigableMap<K, V>> implements ConcurrentNavigableMap<K, V>, Serializable {
    public ConcurrentSkipListMap() { this(new TreeMap<K, V>(), null); }
    public ConcurrentSkipListMap(Comparator<? super K> order) { this(new TreeMap<K, V>(order), null); }
    public ConcurrentSkipListMap(Map<? extends K, ? extends V> source) { this(new TreeMap<K, V>(source), null); }
    public ConcurrentSkipListMap(SortedMap<K, ? extends V> source) { this(new TreeMap<K, V>(source), null); }

    private ConcurrentSkipListMap(NavigableMap<K, V> tree, Object lock) { super(tree, lock == null ? tree : lock); }

    protected final ConcurrentNavigableMap<K, V> guard(NavigableMap<K, V> part) { return new ConcurrentSkipListMap<K, V>(part, lock); }
    protected final V checked(V value) { return Objects.<V>requireNonNull(value); }

    /** It goes from key to key, and so puts up with any change. */
    public <T> Iterator<T> viewIterator(int part) {
        return new Iterator<T>() {
            private Map.Entry<K, V> ahead = firstEntry(), visited;

            public boolean hasNext() { return ahead != null; }

            public T next() {
                if (ahead == null) throw new NoSuchElementException();
                visited = ahead;
                ahead = higherEntry(visited.getKey());
                return (T) Pair.part(visited, part);
            }

            public void remove() {
                if (visited == null) throw new IllegalStateException();
                ConcurrentSkipListMap.this.remove(visited.getKey());
                visited = null;
            }
        };
    }
}
