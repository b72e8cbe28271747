package java.util;

public final class Spliterators {
    private Spliterators() {}

    public static <T> Spliterator<T> spliteratorUnknownSize(Iterator<? extends T> elements, int characteristics) {
        return new heaptest.Unsplit<>(Objects.requireNonNull(elements), Long.MAX_VALUE);
    }

    public static <T> Spliterator<T> spliterator(Iterator<? extends T> elements, long size, int characteristics) {
        return new heaptest.Unsplit<>(Objects.requireNonNull(elements), size);
    }

    public abstract static class AbstractSpliterator<T> implements Spliterator<T> {
        private final long size;
        private final int characteristics;

        protected AbstractSpliterator(long size, int characteristics) {
            this.size = size;
            this.characteristics = characteristics;
        }

        public Spliterator<T> trySplit() { return null; }
        public long estimateSize() { return size; }
        public int characteristics() { return characteristics; }
    }
}
