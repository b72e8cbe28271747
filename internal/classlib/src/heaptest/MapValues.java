package heaptest;

import java.util.AbstractCollection;
import java.util.Iterator;
import java.util.Map;

/** The values of a Viewable map. */
public final class MapValues<V> extends AbstractCollection<V> {
    private final Map<?, V> map;

    public MapValues(Map<?, V> map) { this.map = map; }

    public Iterator<V> iterator() { return ((Viewable) map).<V>viewIterator(Viewable.VALUES); }
    public int size() { return map.size(); }
    public boolean contains(Object value) { return map.containsValue(value); }
    public void clear() { map.clear(); }
}
