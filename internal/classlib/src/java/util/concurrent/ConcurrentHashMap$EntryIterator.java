package java.util.concurrent;

import java.util.Iterator;
import java.util.Map;

//#if !Library.FlatConcurrentMap
//#rename Node HashEntry
//#rename val value
//#endif
final class ConcurrentHashMap$EntryIterator<K, V> extends ConcurrentHashMap$BaseIterator<K, V> implements Iterator<Map.Entry<K, V>> {
    ConcurrentHashMap$EntryIterator(ConcurrentHashMap<K, V> map) { super(map); }

    public Map.Entry<K, V> next() { return map.new MapEntry(nextNode()); }
}
