package java.util.concurrent;

import heaptest.MapValues;
import heaptest.Maps;
import heaptest.Pair;
import java.util.Iterator;
import java.util.Map;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Predicate;

final class ConcurrentHashMap$ValuesView<K, V> extends MapValues<V> {
    private final ConcurrentHashMap<K, V> map;

    ConcurrentHashMap$ValuesView(ConcurrentHashMap<K, V> map) { this.map = map; }

    protected Map<K, V> map() { return map; }
    public Iterator<V> iterator() { return new ConcurrentHashMap$ValueIterator<K, V>(map); }
    public Spliterator<V> spliterator() { return Spliterators.spliterator(this, Spliterator.CONCURRENT | Spliterator.NONNULL); }
    public boolean removeIf(Predicate<? super V> test) { return Maps.<K, V, V>removeIf(map(), Pair.VALUE, test); }
}
