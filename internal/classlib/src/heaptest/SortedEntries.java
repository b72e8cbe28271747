package heaptest;

import java.util.Comparator;
import java.util.Map;
import java.util.Spliterator;
import java.util.function.Consumer;

/** Says of a sorted map's entries that they are in the order of their keys. */
public final class SortedEntries<K, V> implements Spliterator<Map.Entry<K, V>> {
    private final Spliterator<Map.Entry<K, V>> entries;
    private final Comparator<? super K> order;

    public SortedEntries(Spliterator<Map.Entry<K, V>> entries, Comparator<? super K> order) {
        this.entries = entries;
        this.order = order;
    }

    public boolean tryAdvance(Consumer<? super Map.Entry<K, V>> action) { return entries.tryAdvance(action); }
    public void forEachRemaining(Consumer<? super Map.Entry<K, V>> action) { entries.forEachRemaining(action); }
    public long estimateSize() { return entries.estimateSize(); }
    public int characteristics() { return entries.characteristics() | SORTED; }

    public Spliterator<Map.Entry<K, V>> trySplit() {
        Spliterator<Map.Entry<K, V>> part = entries.trySplit();
        return part == null ? null : new SortedEntries<K, V>(part, order);
    }

    public Comparator<Map.Entry<K, V>> getComparator() {
        return order != null ? Map.Entry.<K, V>comparingByKey(order) : (a, b) -> ((Comparable<K>) a.getKey()).compareTo(b.getKey());
    }
}
