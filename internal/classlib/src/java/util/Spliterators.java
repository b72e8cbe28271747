package java.util;

public final class Spliterators {
    private Spliterators() {}

    public static <T> Spliterator<T> spliteratorUnknownSize(Iterator<? extends T> elements, int characteristics) {
        return new heaptest.Unsplit<>(Objects.requireNonNull(elements), Long.MAX_VALUE);
    }

    public static <T> Spliterator<T> spliterator(Iterator<? extends T> elements, long size, int characteristics) {
        return new heaptest.Unsplit<>(Objects.requireNonNull(elements), size);
    }
}
