package java.util;

import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The keys, values and entries of a map that has an order. */
final class SequencedViews {
    private SequencedViews() {}

    /** It leaves the work to the map's plain view, which may lock or refuse. */
    abstract static class View<E> extends AbstractCollection<E> {
        abstract Collection<E> plain();

        public int size() { return plain().size(); }
        public boolean contains(Object element) { return plain().contains(element); }
        public Iterator<E> iterator() { return plain().iterator(); }
        public void forEach(Consumer<? super E> action) { plain().forEach(action); }
        public <T> T[] toArray(IntFunction<T[]> maker) { return plain().toArray(maker); }
        public boolean addAll(Collection<? extends E> others) { throw new UnsupportedOperationException(); }
        public boolean remove(Object element) { return plain().remove(element); }
        public boolean removeAll(Collection<?> others) { return plain().removeAll(others); }
        public boolean retainAll(Collection<?> others) { return plain().retainAll(others); }
        public boolean removeIf(Predicate<? super E> unwanted) { return plain().removeIf(unwanted); }
        public void clear() { plain().clear(); }
        public Spliterator<E> spliterator() { return Spliterators.spliterator(this, Spliterator.ORDERED | (this instanceof Set ? Spliterator.DISTINCT : 0)); }

        // Declared again, as reflection can tell.
        public Stream<E> stream() { return super.stream(); }
        public Stream<E> parallelStream() { return super.parallelStream(); }
    }

    static final class Keys<K> extends View<K> implements SequencedSet<K> {
        private final SequencedMap<K, ?> map;

        Keys(SequencedMap<K, ?> map) { this.map = map; }

        Collection<K> plain() { return map.keySet(); }
        public SequencedSet<K> reversed() { return map.reversed().sequencedKeySet(); }
        public boolean equals(Object other) { return plain().equals(other); }
        public int hashCode() { return plain().hashCode(); }
    }

    static final class Values<V> extends View<V> implements SequencedCollection<V> {
        private final SequencedMap<?, V> map;

        Values(SequencedMap<?, V> map) { this.map = map; }

        Collection<V> plain() { return map.values(); }
        public SequencedCollection<V> reversed() { return map.reversed().sequencedValues(); }
    }

    static final class Entries<K, V> extends View<Map.Entry<K, V>> implements SequencedSet<Map.Entry<K, V>> {
        private final SequencedMap<K, V> map;

        Entries(SequencedMap<K, V> map) { this.map = map; }

        Collection<Map.Entry<K, V>> plain() { return map.entrySet(); }
        public SequencedSet<Map.Entry<K, V>> reversed() { return map.reversed().sequencedEntrySet(); }
        public boolean equals(Object other) { return plain().equals(other); }
        public int hashCode() { return plain().hashCode(); }
    }
}
