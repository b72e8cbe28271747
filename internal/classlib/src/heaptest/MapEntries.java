package heaptest;

import java.util.AbstractSet;
import java.util.Iterator;
import java.util.Map;
import java.util.Objects;

/** The entry set of a Viewable map. */
public final class MapEntries<K, V> extends AbstractSet<Map.Entry<K, V>> {
    private final Map<K, V> map;

    public MapEntries(Map<K, V> map) { this.map = map; }

    public Iterator<Map.Entry<K, V>> iterator() { return ((Viewable) map).<Map.Entry<K, V>>viewIterator(Viewable.ENTRIES); }
    public int size() { return map.size(); }
    public void clear() { map.clear(); }

    public boolean contains(Object candidate) {
        return candidate instanceof Map.Entry<?, ?> entry && map.containsKey(entry.getKey())
            && Objects.equals(map.get(entry.getKey()), entry.getValue());
    }

    public boolean remove(Object candidate) {
        return candidate instanceof Map.Entry<?, ?> entry && map.remove(entry.getKey(), entry.getValue());
    }
}
