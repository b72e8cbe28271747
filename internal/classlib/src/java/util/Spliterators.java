package java.util;

import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.IntConsumer;
import java.util.function.LongConsumer;

public final class Spliterators {
    private static final int EXACT = Spliterator.SIZED | Spliterator.SUBSIZED;

    private Spliterators() {}

    static int sized(int characteristics) { return (characteristics & Spliterator.CONCURRENT) == 0 ? characteristics | EXACT : characteristics; }

    /** Returns the range's end. */
    private static int checkRange(int length, int from, int to) {
        if (from > to) throw new ArrayIndexOutOfBoundsException("origin(" + from + ") > fence(" + to + ")");
        if (from < 0 || to > length) throw new ArrayIndexOutOfBoundsException(from < 0 ? from : to);
        return to;
    }

    public static <T> Spliterator<T> emptySpliterator() { return spliterator(NoObjects.ARRAY, 0); }
    public static <T> Spliterator<T> spliterator(Object[] a, int traits) { return spliterator(a, 0, a.length, traits); }
    public static <T> Spliterator<T> spliterator(Object[] a, int from, int to, int traits) { return new Spliterators$ArraySpliterator<T>(a, from, checkRange(a.length, from, to), traits); }
    public static <T> Spliterator<T> spliterator(Collection<? extends T> all, int traits) { return new Spliterators$IteratorSpliterator<T>(Objects.requireNonNull(all), null, 0, sized(traits)); }
    public static <T> Spliterator<T> spliterator(Iterator<? extends T> it, long size, int traits) { return new Spliterators$IteratorSpliterator<T>(null, Objects.requireNonNull(it), size, sized(traits)); }
    public static <T> Spliterator<T> spliteratorUnknownSize(Iterator<? extends T> it, int traits) { return new Spliterators$IteratorSpliterator<T>(null, Objects.requireNonNull(it), Long.MAX_VALUE, traits & ~EXACT); }
    public static <T> Iterator<T> iterator(Spliterator<? extends T> source) { return new Spliterators$1Adapter<T>(source); }

    public static Spliterator.OfInt emptyIntSpliterator() { return spliterator(new int[0], 0); }
    public static Spliterator.OfInt spliterator(int[] a, int traits) { return spliterator(a, 0, a.length, traits); }
    public static Spliterator.OfInt spliterator(int[] a, int from, int to, int traits) { return new Spliterators$IntArraySpliterator(a, from, checkRange(a.length, from, to), traits); }
    public static Spliterator.OfInt spliterator(PrimitiveIterator.OfInt it, long size, int traits) { return new Spliterators$IntIteratorSpliterator(it, size, sized(traits)); }
    public static Spliterator.OfInt spliteratorUnknownSize(PrimitiveIterator.OfInt it, int traits) { return new Spliterators$IntIteratorSpliterator(it, Long.MAX_VALUE, traits & ~EXACT); }
    public static PrimitiveIterator.OfInt iterator(Spliterator.OfInt source) { return new Spliterators$IntAdapter(source); }

    public static Spliterator.OfLong emptyLongSpliterator() { return spliterator(new long[0], 0); }
    public static Spliterator.OfLong spliterator(long[] a, int traits) { return spliterator(a, 0, a.length, traits); }
    public static Spliterator.OfLong spliterator(long[] a, int from, int to, int traits) { return new Spliterators$LongArraySpliterator(a, from, checkRange(a.length, from, to), traits); }
    public static Spliterator.OfLong spliterator(PrimitiveIterator.OfLong it, long size, int traits) { return new Spliterators$LongIteratorSpliterator(it, size, sized(traits)); }
    public static Spliterator.OfLong spliteratorUnknownSize(PrimitiveIterator.OfLong it, int traits) { return new Spliterators$LongIteratorSpliterator(it, Long.MAX_VALUE, traits & ~EXACT); }
    public static PrimitiveIterator.OfLong iterator(Spliterator.OfLong source) { return new Spliterators$LongAdapter(source); }

    public static Spliterator.OfDouble emptyDoubleSpliterator() { return spliterator(new double[0], 0); }
    public static Spliterator.OfDouble spliterator(double[] a, int traits) { return spliterator(a, 0, a.length, traits); }
    public static Spliterator.OfDouble spliterator(double[] a, int from, int to, int traits) { return new Spliterators$DoubleArraySpliterator(a, from, checkRange(a.length, from, to), traits); }
    public static Spliterator.OfDouble spliterator(PrimitiveIterator.OfDouble it, long size, int traits) { return new Spliterators$DoubleIteratorSpliterator(it, size, sized(traits)); }
    public static Spliterator.OfDouble spliteratorUnknownSize(PrimitiveIterator.OfDouble it, int traits) { return new Spliterators$DoubleIteratorSpliterator(it, Long.MAX_VALUE, traits & ~EXACT); }
    public static PrimitiveIterator.OfDouble iterator(Spliterator.OfDouble source) { return new Spliterators$DoubleAdapter(source); }

    public abstract static class AbstractSpliterator<T> extends Batching<T> implements Spliterator<T> {
        protected AbstractSpliterator(long size, int traits) { super(size, traits); }

        public Spliterator<T> trySplit() {
            Object[] first = new Object[1];
            if (estimateSize() <= 1 || !tryAdvance(value -> first[0] = value)) return null;
            Object[] taken = new Object[nextBatch()];
            taken[0] = first[0];
            Consumer<T> keep = value -> taken[batch++] = value;
            for (batch = 1; batch < taken.length && tryAdvance(keep); ) continue;
            return spliterator(taken, 0, endBatch(), characteristics());
        }
    }

    public abstract static class AbstractIntSpliterator extends Batching<Integer> implements Spliterator.OfInt {
        protected AbstractIntSpliterator(long size, int traits) { super(size, traits); }

        public Spliterator.OfInt trySplit() {
            int[] first = new int[1];
            if (estimateSize() <= 1 || !tryAdvance((int value) -> first[0] = value)) return null;
            int[] taken = new int[nextBatch()];
            taken[0] = first[0];
            IntConsumer keep = value -> taken[batch++] = value;
            for (batch = 1; batch < taken.length && tryAdvance(keep); ) continue;
            return spliterator(taken, 0, endBatch(), characteristics());
        }
    }

    public abstract static class AbstractLongSpliterator extends Batching<Long> implements Spliterator.OfLong {
        protected AbstractLongSpliterator(long size, int traits) { super(size, traits); }

        public Spliterator.OfLong trySplit() {
            long[] first = new long[1];
            if (estimateSize() <= 1 || !tryAdvance((long value) -> first[0] = value)) return null;
            long[] taken = new long[nextBatch()];
            taken[0] = first[0];
            LongConsumer keep = value -> taken[batch++] = value;
            for (batch = 1; batch < taken.length && tryAdvance(keep); ) continue;
            return spliterator(taken, 0, endBatch(), characteristics());
        }
    }

    public abstract static class AbstractDoubleSpliterator extends Batching<Double> implements Spliterator.OfDouble {
        protected AbstractDoubleSpliterator(long size, int traits) { super(size, traits); }

        public Spliterator.OfDouble trySplit() {
            double[] first = new double[1];
            if (estimateSize() <= 1 || !tryAdvance((double value) -> first[0] = value)) return null;
            double[] taken = new double[nextBatch()];
            taken[0] = first[0];
            DoubleConsumer keep = value -> taken[batch++] = value;
            for (batch = 1; batch < taken.length && tryAdvance(keep); ) continue;
            return spliterator(taken, 0, endBatch(), characteristics());
        }
    }
}
