package java.util.concurrent;

import java.util.NoSuchElementException;

//#if !Library.FlatConcurrentMap
//#rename Node HashEntry
//#rename val value
//#endif
abstract class ConcurrentHashMap$BaseIterator<K, V> extends ConcurrentHashMap$Traverser<K, V> {
    //#if Library.FlatConcurrentMap
    final ConcurrentHashMap<K, V> map;
    //#endif
    private ConcurrentHashMap.Node<K, V> lastReturned;

    ConcurrentHashMap$BaseIterator(ConcurrentHashMap<K, V> map) {
        super(map);
        //#if Library.FlatConcurrentMap
        this.map = map;
        //#endif
    }

    final ConcurrentHashMap.Node<K, V> nextNode() {
        if (!hasNext()) throw new NoSuchElementException();
        return lastReturned = advance();
    }

    public final boolean hasMoreElements() { return hasNext(); }

    public final void remove() {
        if (lastReturned == null) throw new IllegalStateException();
        map.remove(lastReturned.key);
        lastReturned = null;
    }
}
