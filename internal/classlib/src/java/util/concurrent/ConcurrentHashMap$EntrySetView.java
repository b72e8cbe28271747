package java.util.concurrent;

import heaptest.MapEntries;
import heaptest.Maps;
import heaptest.Pair;
import java.util.Iterator;
import java.util.Map;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Predicate;

final class ConcurrentHashMap$EntrySetView<K, V> extends MapEntries<K, V> {
    private final ConcurrentHashMap<K, V> map;

    ConcurrentHashMap$EntrySetView(ConcurrentHashMap<K, V> map) { this.map = map; }

    protected Map<K, V> map() { return map; }
    public Iterator<Map.Entry<K, V>> iterator() { return new ConcurrentHashMap$EntryIterator<K, V>(map); }
    public Spliterator<Map.Entry<K, V>> spliterator() { return Spliterators.spliterator(this, Spliterator.CONCURRENT | Spliterator.NONNULL | Spliterator.DISTINCT); }
    public boolean removeIf(Predicate<? super Map.Entry<K, V>> test) { return Maps.<K, V, Map.Entry<K, V>>removeIf(map(), Pair.ENTRY, test); }
    public boolean add(Map.Entry<K, V> entry) { return map.put(entry.getKey(), entry.getValue()) == null; }
    public boolean remove(Object candidate) { return candidate instanceof Map.Entry<?, ?> entry && entry.getKey() != null && map.remove(entry.getKey(), entry.getValue()); }
    public boolean contains(Object candidate) { return candidate instanceof Map.Entry<?, ?> entry && entry.getKey() != null && super.contains(entry); }
}
