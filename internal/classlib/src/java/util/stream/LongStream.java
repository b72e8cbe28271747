package java.util.stream;

import heaptest.Conveyor;
import java.util.Arrays;
import java.util.Iterator;
import java.util.LongSummaryStatistics;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.PrimitiveIterator;
import java.util.function.BiConsumer;
import java.util.function.LongBinaryOperator;
import java.util.function.LongConsumer;
import java.util.function.LongFunction;
import java.util.function.LongPredicate;
import java.util.function.LongSupplier;
import java.util.function.LongToDoubleFunction;
import java.util.function.LongToIntFunction;
import java.util.function.LongUnaryOperator;
import java.util.function.ObjLongConsumer;
import java.util.function.Supplier;

public class LongStream extends BaseStream<Long, LongStream> {
    public LongStream(Conveyor conveyor) { super(conveyor); }

    LongStream around(Conveyor conveyor) { return new LongStream(conveyor); }

    public static LongStream range(long from, long to) { return new LongStream(Conveyor.counting(from, from < to ? to - from : 0)); }
    public static LongStream rangeClosed(long from, long last) { return new LongStream(Conveyor.counting(from, from <= last ? last - from + 1 : 0)); }
    public static LongStream empty() { return new LongStream(Conveyor.counting(0, 0)); }
    public static LongStream of(long... values) { return Arrays.stream(values); }
    public static LongStream generate(LongSupplier source) { return new LongStream(Conveyor.endless().map(c -> c.whole = source.getAsLong())); }
    public static LongStream iterate(long seed, LongPredicate goOn, LongUnaryOperator step) { return iterate(seed, step).takeWhile(goOn); }
    public static LongStream concat(LongStream a, LongStream b) { return new LongStream(Conveyor.join(a.take(), b.take())); }

    public static LongStream iterate(long seed, LongUnaryOperator step) {
        long[] last = {seed};
        return new LongStream(Conveyor.endless().map(c -> c.whole = last[0] = c.whole == 0 ? seed : step.applyAsLong(last[0])));
    }

    public LongStream filter(LongPredicate wanted) { return around(take().filter(c -> wanted.test(c.whole))); }
    public LongStream takeWhile(LongPredicate wanted) { return around(take().takeWhile(c -> wanted.test(c.whole))); }
    public LongStream dropWhile(LongPredicate unwanted) { return around(take().dropWhile(c -> unwanted.test(c.whole))); }
    public LongStream peek(LongConsumer action) { return around(take().map(c -> action.accept(c.whole))); }
    public LongStream map(LongUnaryOperator f) { return around(take().map(c -> c.whole = f.applyAsLong(c.whole))); }
    public LongStream flatMap(LongFunction<? extends LongStream> f) { return around(take().flatMap(c -> conveyorOf(f.apply(c.whole)))); }
    public LongStream distinct() { return boxed().distinct().mapToLong(value -> value); }
    public <U> Stream<U> mapToObj(LongFunction<? extends U> f) { return new Stream<U>(take().map(c -> c.object = f.apply(c.whole))); }
    public Stream<Long> boxed() { return this.<Long>mapToObj(value -> value); }
    public IntStream mapToInt(LongToIntFunction f) { return new IntStream(take().map(c -> c.whole = f.applyAsInt(c.whole))); }
    public DoubleStream mapToDouble(LongToDoubleFunction f) { return new DoubleStream(take().map(c -> c.real = f.applyAsDouble(c.whole))); }
    public DoubleStream asDoubleStream() { return new DoubleStream(take().map(c -> c.real = c.whole)); }

    public LongStream sorted() {
        return around(take().afterAll(c -> {
            long[] values = around(c).toArray();
            Arrays.sort(values);
            return of(values).take();
        }));
    }

    public void forEach(LongConsumer action) {
        for (Conveyor c = take(); c.source.advance(); ) action.accept(c.whole);
    }

    public long[] toArray() {
        Conveyor c = take();
        long[] values = new long[c.expectedLength()];
        int count = 0;
        while (c.source.advance()) {
            if (count == values.length) values = Arrays.copyOf(values, 2 * count);
            values[count++] = c.whole;
        }
        return count == values.length ? values : Arrays.copyOf(values, count);
    }

    public long reduce(long result, LongBinaryOperator combine) {
        for (Conveyor c = take(); c.source.advance(); ) result = combine.applyAsLong(result, c.whole);
        return result;
    }

    public OptionalLong reduce(LongBinaryOperator combine) {
        Conveyor c = take();
        return c.source.advance() ? OptionalLong.of(around(c).reduce(c.whole, combine)) : OptionalLong.empty();
    }

    public <R> R collect(Supplier<R> maker, ObjLongConsumer<R> add, BiConsumer<R, R> merge) {
        R result = maker.get();
        forEach(value -> add.accept(result, value));
        return result;
    }

    public LongSummaryStatistics summaryStatistics() {
        LongSummaryStatistics statistics = new LongSummaryStatistics();
        forEach(statistics);
        return statistics;
    }

    public OptionalDouble average() {
        LongSummaryStatistics statistics = summaryStatistics();
        return statistics.getCount() == 0 ? OptionalDouble.empty() : OptionalDouble.of(statistics.getAverage());
    }

    public OptionalLong findFirst() {
        Conveyor c = take();
        return c.source.advance() ? OptionalLong.of(c.whole) : OptionalLong.empty();
    }

    public void forEachOrdered(LongConsumer action) { forEach(action); }
    public long sum() { return reduce(0, (a, b) -> a + b); }
    public OptionalLong min() { return reduce((a, b) -> Math.min(a, b)); }
    public OptionalLong max() { return reduce((a, b) -> Math.max(a, b)); }
    public OptionalLong findAny() { return findFirst(); }
    public boolean anyMatch(LongPredicate test) { return filter(test).take().source.advance(); }
    public boolean allMatch(LongPredicate test) { return !anyMatch(test.negate()); }
    public boolean noneMatch(LongPredicate test) { return !anyMatch(test); }

    public PrimitiveIterator.OfLong iterator() {
        Iterator<Long> values = boxed().iterator();
        return new PrimitiveIterator.OfLong() {
            public boolean hasNext() { return values.hasNext(); }
            public long nextLong() { return values.next(); }
        };
    }

    public static Builder builder() { return new Builder(); }

    public static final class Builder implements LongConsumer {
        private final Stream.Builder<Long> values = Stream.<Long>builder();

        private Builder() {}

        public void accept(long value) { values.accept(value); }
        public LongStream build() { return values.build().mapToLong(value -> value); }

        public Builder add(long value) {
            accept(value);
            return this;
        }
    }
}
