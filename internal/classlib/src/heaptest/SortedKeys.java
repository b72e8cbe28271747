package heaptest;

import java.util.AbstractSet;
import java.util.Comparator;
import java.util.Iterator;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.SortedSet;

/** The keys of a sorted map, as a set. */
public class SortedKeys<E> extends AbstractSet<E> implements NavigableSet<E> {
    private static final Object MEMBER = new Object();

    private NavigableMap<E, Object> map;

    public SortedKeys(NavigableMap<E, ?> map) { this.map = (NavigableMap<E, Object>) map; }

    /** The map behind one of the library's sorted sets. */
    public static <E> NavigableMap<E, Object> mapOf(SortedSet<E> set) {
        if (set instanceof SortedKeys<E> keys) return keys.map;
        throw VM.notSimulated("a view of a SortedSet that the program implements");
    }

    /** The synchronized view of a set, which is its own lock. */
    public static <E> NavigableSet<E> locked(SortedSet<E> set) {
        SortedKeys<E> view = new SortedKeys<E>(null);
        view.map = new GuardedTree.Locked<E, Object>(mapOf(set), view);
        return view;
    }

    /** The keys of a part of the map. */
    protected NavigableSet<E> over(NavigableMap<E, Object> part) { return new SortedKeys<E>(part); }

    private E keyOf(Map.Entry<E, Object> entry) { return entry == null ? null : entry.getKey(); }

    public boolean remove(Object element) { return map.remove(element) != null; }
    public int size() { return map.size(); }
    public boolean isEmpty() { return map.isEmpty(); }
    public boolean contains(Object element) { return map.containsKey(element); }
    public boolean add(E element) { return map.put(element, MEMBER) == null; }
    public void clear() { map.clear(); }
    public Iterator<E> iterator() { return ((Viewable) map).<E>viewIterator(Viewable.KEYS); }
    public Iterator<E> descendingIterator() { return descendingSet().iterator(); }
    public Comparator<? super E> comparator() { return map.comparator(); }
    public E first() { return map.firstKey(); }
    public E last() { return map.lastKey(); }
    public E lower(E element) { return map.lowerKey(element); }
    public E floor(E element) { return map.floorKey(element); }
    public E ceiling(E element) { return map.ceilingKey(element); }
    public E higher(E element) { return map.higherKey(element); }
    public E pollFirst() { return keyOf(map.pollFirstEntry()); }
    public E pollLast() { return keyOf(map.pollLastEntry()); }
    public NavigableSet<E> descendingSet() { return over(map.descendingMap()); }
    public NavigableSet<E> subSet(E from, boolean withFrom, E to, boolean withTo) { return over(map.subMap(from, withFrom, to, withTo)); }
    public NavigableSet<E> headSet(E to, boolean inclusive) { return over(map.headMap(to, inclusive)); }
    public NavigableSet<E> tailSet(E from, boolean inclusive) { return over(map.tailMap(from, inclusive)); }
    public SortedSet<E> subSet(E from, E to) { return subSet(from, true, to, false); }
    public SortedSet<E> headSet(E to) { return headSet(to, false); }
    public SortedSet<E> tailSet(E from) { return tailSet(from, true); }

    /** A map's own key set: it takes no new keys, and a key's value may be null. */
    public static final class View<E> extends SortedKeys<E> {
        public View(NavigableMap<E, ?> map) { super(map); }

        protected NavigableSet<E> over(NavigableMap<E, Object> part) { return part.navigableKeySet(); }
        public boolean add(E element) { throw new UnsupportedOperationException(); }
        public boolean remove(Object element) { return contains(element) | super.remove(element); }
    }
}
