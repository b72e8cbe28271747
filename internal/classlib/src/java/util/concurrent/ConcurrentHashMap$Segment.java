package java.util.concurrent;

import heaptest.Maps;
import java.util.Arrays;
import java.util.concurrent.locks.ReentrantLock;

//#if !Library.FlatConcurrentMap
//#rename Node HashEntry
//#rename val value
//#endif
/** Before JDK 8, the map is several hash tables with a lock each, which the top bits of a hash choose between. */
final class ConcurrentHashMap$Segment<K, V> extends ReentrantLock {
    private ConcurrentHashMap.Node<K, V>[] table;
    private int count;
    private final float loadFactor;
    private int modCount, threshold; // these two only take their room

    private ConcurrentHashMap$Segment(int length, float loadFactor) {
        table = new ConcurrentHashMap.Node[length];
        this.loadFactor = loadFactor;
    }

    /** Only the first is made at once. */
    static <K, V> ConcurrentHashMap$Segment<K, V>[] table(int capacity, float loadFactor, int writers) {
        ConcurrentHashMap$Segment<K, V>[] segments = new ConcurrentHashMap$Segment[Maps.tableSize(Math.min(writers, 1 << 16))];
        segments[0] = new ConcurrentHashMap$Segment<K, V>(Math.max(Maps.tableSize((capacity + segments.length - 1) / segments.length), 2), loadFactor);
        return segments;
    }

    ConcurrentHashMap$Segment<K, V> another() { return new ConcurrentHashMap$Segment<K, V>(table.length, loadFactor); }

    static <K, V> ConcurrentHashMap.Node<K, V>[] tableOf(ConcurrentHashMap$Segment<K, V> segment) { return segment == null ? null : segment.table; }

    /** Wang and Jenkins's hash of a word. */
    static int spread(Object key) {
        int h = key.hashCode();
        h += h << 15 ^ -12931;
        h = (h ^ h >>> 10) * 9;
        h = (h ^ h >>> 6) * 16389;
        return h ^ h >>> 16;
    }

    ConcurrentHashMap.Node<K, V> find(int hash, Object key) { return ConcurrentHashMap.inChain(table[hash & table.length - 1], hash, key); }

    synchronized V write(ConcurrentHashMap<K, V> map, int how, int hash, K key, V given, Object with) {
        ConcurrentHashMap.Node<K, V> node = find(hash, key);
        V old = node == null ? null : node.val, value = map.decide(how, key, old, given, with);
        if (node != null && value != null) {
            node.val = value;
        } else if (value != old) {
            int change = node == null ? 1 : -1;
            map.baseCount += change;
            count += change;
            if (node == null && count > (int) (table.length * loadFactor)) {
                ConcurrentHashMap.Node<K, V>[] larger = new ConcurrentHashMap.Node[2 * table.length];
                for (ConcurrentHashMap.Node<K, V> first : table) if (first != null) ConcurrentHashMap.split(first, larger);
                table = larger;
            }
            int index = hash & table.length - 1;
            table[index] = node == null ? new ConcurrentHashMap.Node<K, V>(hash, key, value, table[index]) : ConcurrentHashMap.without(table[index], node);
        }
        return map.answer(how, old, value, with);
    }

    synchronized void clear(ConcurrentHashMap<K, V> map) {
        Arrays.fill(table, null);
        map.baseCount -= count;
        count = 0;
    }
}
