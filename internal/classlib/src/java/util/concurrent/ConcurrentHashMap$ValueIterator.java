package java.util.concurrent;

import java.util.Enumeration;
import java.util.Iterator;

//#if !Library.FlatConcurrentMap
//#rename Node HashEntry
//#rename val value
//#endif
final class ConcurrentHashMap$ValueIterator<K, V> extends ConcurrentHashMap$BaseIterator<K, V> implements Iterator<V>, Enumeration<V> {
    ConcurrentHashMap$ValueIterator(ConcurrentHashMap<K, V> map) { super(map); }

    public V next() { return nextNode().val; }
    public V nextElement() { return next(); }
}
