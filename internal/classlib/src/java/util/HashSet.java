package java.util;

import heaptest.Maps;
import heaptest.Pair;
import java.io.Serializable;

public class HashSet<E> extends AbstractSet<E> implements Set<E>, Cloneable, Serializable {
    static final Object PRESENT = new Object();

    HashMap<E, Object> map;

    public HashSet() { map = new HashMap<E, Object>(); }
    public HashSet(int capacity) { map = new HashMap<E, Object>(capacity); }
    public HashSet(int capacity, float load) { map = new HashMap<E, Object>(capacity, load); }

    public HashSet(Collection<? extends E> c) {
        this(Math.max(Maps.roomFor(c.size(), 0.75f), 16));
        addAll(c);
    }

    HashSet(LinkedHashMap<E, Object> map) { this.map = map; }

    public int size() { return map.size; }
    public boolean isEmpty() { return map.size == 0; }
    public boolean contains(Object element) { return map.getNode(HashMap.spread(element), element) != null; }
    public boolean add(E element) { return map.put(element, PRESENT) == null; }
    public boolean remove(Object element) { return map.remove(element) != null; }
    public void clear() { map.clear(); }
    public Iterator<E> iterator() { return map.keySet().iterator(); }

    //#if Library.MapsCopyDirectly
    public Object[] toArray() { return map.keysToArray(new Object[map.size]); }

    //#endif
    public Spliterator<E> spliterator() { return new HashMap$HashMapSpliterator<E>(map, Pair.KEY); }

    public Object clone() {
        try {
            HashSet<E> copy = (HashSet<E>) super.clone();
            copy.map = (HashMap<E, Object>) map.clone();
            return copy;
        } catch (CloneNotSupportedException e) {
            throw new InternalError();
        }
    }

    public static <T> HashSet<T> newHashSet(int elements) { return new HashSet<T>(HashMap.capacityFor(elements, "elements")); }
}
