package heaptest;

import java.util.AbstractSet;
import java.util.Iterator;
import java.util.Map;

/** The key set of a Viewable map. */
public class MapKeys<K> extends AbstractSet<K> {
    protected final Map<K, ?> map;

    public MapKeys(Map<K, ?> map) { this.map = map; }

    public Iterator<K> iterator() { return ((Viewable) map).<K>viewIterator(Viewable.KEYS); }
    public int size() { return map.size(); }
    public boolean contains(Object key) { return map.containsKey(key); }
    public void clear() { map.clear(); }

    public boolean remove(Object key) {
        boolean present = map.containsKey(key);
        map.remove(key);
        return present;
    }
}
