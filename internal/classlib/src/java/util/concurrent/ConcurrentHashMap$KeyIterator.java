package java.util.concurrent;

import java.util.Enumeration;
import java.util.Iterator;

//#if !Library.FlatConcurrentMap
//#rename Node HashEntry
//#rename val value
//#endif
final class ConcurrentHashMap$KeyIterator<K, V> extends ConcurrentHashMap$BaseIterator<K, V> implements Iterator<K>, Enumeration<K> {
    ConcurrentHashMap$KeyIterator(ConcurrentHashMap<K, V> map) { super(map); }

    public K next() { return nextNode().key; }
    public K nextElement() { return next(); }
}
