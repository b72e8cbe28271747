package java.util;

import java.util.function.Consumer;

/** Streams are sequential here, so a spliterator is only ever advanced. */
public interface Spliterator<T> {
    int DISTINCT = 1, SORTED = 4, ORDERED = 16, SIZED = 64, NONNULL = 256, IMMUTABLE = 1024, CONCURRENT = 4096, SUBSIZED = 16384;

    boolean tryAdvance(Consumer<? super T> action);

    Spliterator<T> trySplit();

    long estimateSize();

    int characteristics();

    default void forEachRemaining(Consumer<? super T> action) {
        while (tryAdvance(action)) continue;
    }

    default boolean hasCharacteristics(int wanted) { return (characteristics() & wanted) == wanted; }
    default long getExactSizeIfKnown() { return hasCharacteristics(SIZED) ? estimateSize() : -1; }
}
