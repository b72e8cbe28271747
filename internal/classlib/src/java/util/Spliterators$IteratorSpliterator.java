package java.util;

import java.util.function.Consumer;

/** A collection is asked for its iterator and its size when they are first needed. */
final class Spliterators$IteratorSpliterator<T> extends Spliterators.AbstractSpliterator<T> {
    private final Collection<? extends T> collection;
    private Iterator<? extends T> it;

    Spliterators$IteratorSpliterator(Collection<? extends T> all, Iterator<? extends T> it, long size, int traits) {
        super(size, traits);
        collection = all;
        this.it = it;
    }

    /** For a collection whose size is only an estimate. */
    static <T> Spliterator<T> unsized(Collection<T> all, int traits) { return new Spliterators$IteratorSpliterator<T>(all, null, Long.MAX_VALUE, traits); }

    private Iterator<? extends T> bound() {
        if (it == null) {
            it = collection.iterator();
            est = collection.size();
        }
        return it;
    }

    public long estimateSize() { return bound() == null ? 0 : est; }
    public void forEachRemaining(Consumer<? super T> action) { bound().forEachRemaining(Objects.requireNonNull(action)); }

    public boolean tryAdvance(Consumer<? super T> action) {
        if (action == null) throw new NullPointerException();
        boolean more = bound().hasNext();
        if (more) action.accept(it.next());
        return more;
    }

    public Comparator<? super T> getComparator() {
        if (!hasCharacteristics(SORTED)) throw new IllegalStateException();
        return collection instanceof SortedSet ? ((SortedSet<T>) collection).comparator() : null;
    }
}
