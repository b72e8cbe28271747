package java.util;

import heaptest.Viewable;
import java.io.Serializable;

public class TreeSet<E> extends AbstractSet<E> implements NavigableSet<E>, Cloneable, Serializable {
    private static final Object MEMBER = new Object();

    private final TreeView<E, Object> map;

    public TreeSet() { map = new TreeMap<E, Object>(); }
    public TreeSet(Comparator<? super E> order) { map = new TreeMap<E, Object>(order); }

    public TreeSet(Collection<? extends E> source) {
        this();
        addAll(source);
    }

    public TreeSet(SortedSet<E> source) {
        this(source.comparator());
        addAll(source);
    }

    TreeSet(TreeView<E, Object> map) { this.map = map; }

    private NavigableSet<E> over(NavigableMap<E, Object> part) { return new TreeSet<E>((TreeView<E, Object>) part); }

    private E pollEnd(boolean last) {
        TreeMap.Entry<E, Object> entry = map.endEntry(last);
        if (entry == null) return null;
        map.tree().unlink(entry);
        return entry.key;
    }

    public boolean remove(Object element) {
        int before = map.tree().version;
        map.remove(element);
        return before != map.tree().version;
    }

    public int size() { return map.size(); }
    public boolean isEmpty() { return map.isEmpty(); }
    public boolean contains(Object element) { return map.containsKey(element); }
    public boolean add(E element) { return map.put(element, MEMBER) == null; }
    public void clear() { map.clear(); }
    public Iterator<E> iterator() { return map.<E>viewIterator(Viewable.KEYS); }
    public Iterator<E> descendingIterator() { return descendingSet().iterator(); }
    public Comparator<? super E> comparator() { return map.comparator(); }
    public E first() { return map.firstKey(); }
    public E last() { return map.lastKey(); }
    public E lower(E element) { return map.lowerKey(element); }
    public E floor(E element) { return map.floorKey(element); }
    public E ceiling(E element) { return map.ceilingKey(element); }
    public E higher(E element) { return map.higherKey(element); }
    public E pollFirst() { return pollEnd(false); }
    public E pollLast() { return pollEnd(true); }
    public NavigableSet<E> descendingSet() { return over(map.descendingMap()); }
    public NavigableSet<E> subSet(E from, boolean withFrom, E to, boolean withTo) { return over(map.subMap(from, withFrom, to, withTo)); }
    public NavigableSet<E> headSet(E to, boolean inclusive) { return over(map.headMap(to, inclusive)); }
    public NavigableSet<E> tailSet(E from, boolean inclusive) { return over(map.tailMap(from, inclusive)); }
    public SortedSet<E> subSet(E from, E to) { return subSet(from, true, to, false); }
    public SortedSet<E> headSet(E to) { return headSet(to, false); }
    public SortedSet<E> tailSet(E from) { return tailSet(from, true); }
    public Object clone() { return new TreeSet<E>((SortedSet<E>) this); }
}
