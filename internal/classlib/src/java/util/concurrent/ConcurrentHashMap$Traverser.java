package java.util.concurrent;

//#if !Library.FlatConcurrentMap
//#rename Node HashEntry
//#rename val value
//#endif
//#if Library.FlatConcurrentMap
/** Walks the buckets of a table, and for one that has moved, those between which it has been parted. */
class ConcurrentHashMap$Traverser<K, V> {
    private final ConcurrentHashMap.Node<K, V>[] tab;
    private ConcurrentHashMap.Node<K, V> next;
    private int index, baseIndex;
    // These, for splitting the work, only take their room.
    private Object stack, spare;
    private int baseLimit, baseSize;

    ConcurrentHashMap$Traverser(ConcurrentHashMap<K, V> map) {
        tab = map.table;
        settle();
    }

    private void settle() {
        while (next == null && tab != null && baseIndex < tab.length) {
            ConcurrentHashMap.Node<K, V>[] bins = tab;
            ConcurrentHashMap.Node<K, V> bucket = bins[baseIndex];
            while (bucket != null && bucket.hash == ConcurrentHashMap.MOVED) {
                bins = ((ConcurrentHashMap.ForwardingNode<K, V>) bucket).nextTable;
                bucket = bins[(baseIndex | index) & bins.length - 1];
            }
            if (bucket != null) next = ConcurrentHashMap.entries(bucket);
            // The bits that growing has added to the index count from the top down.
            int bit = bins.length / 2;
            for (; (index & bit) != 0; bit /= 2) index ^= bit;
            if (bit >= tab.length) index |= bit;
            else baseIndex++;
        }
    }

    public final boolean hasNext() { return next != null; }

    final ConcurrentHashMap.Node<K, V> advance() {
        ConcurrentHashMap.Node<K, V> node = next;
        if (node != null && (next = node.next) == null) settle();
        return node;
    }
}
//#else
/** Walks the segments and their buckets downwards. */
class ConcurrentHashMap$Traverser<K, V> {
    final ConcurrentHashMap<K, V> map;
    private ConcurrentHashMap.Node<K, V>[] tab;
    private ConcurrentHashMap.Node<K, V> next;
    private int index, segment;

    ConcurrentHashMap$Traverser(ConcurrentHashMap<K, V> map) {
        this.map = map;
        segment = map.segments.length;
    }

    public final boolean hasNext() {
        while (next == null && (index > 0 || segment > 0)) {
            if (index > 0) next = tab[--index];
            else if ((tab = ConcurrentHashMap$Segment.tableOf(map.segments[--segment])) != null) index = tab.length;
        }
        return next != null;
    }

    final ConcurrentHashMap.Node<K, V> advance() {
        if (!hasNext()) return null;
        ConcurrentHashMap.Node<K, V> node = next;
        next = node.next;
        hasNext();
        return node;
    }
}
//#endif
