package java.util.stream;

import heaptest.Conveyor;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.Iterator;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.PrimitiveIterator;
import java.util.function.BiConsumer;
import java.util.function.IntBinaryOperator;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntSupplier;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;

public class IntStream extends BaseStream<Integer, IntStream> {
    public IntStream(Conveyor conveyor) { super(conveyor); }

    IntStream around(Conveyor conveyor) { return new IntStream(conveyor); }

    public static IntStream range(int from, int to) { return new IntStream(Conveyor.counting(from, from < to ? (long) to - from : 0)); }
    public static IntStream rangeClosed(int from, int last) { return new IntStream(Conveyor.counting(from, from <= last ? (long) last - from + 1 : 0)); }
    public static IntStream empty() { return new IntStream(Conveyor.counting(0, 0)); }
    public static IntStream of(int... values) { return Arrays.stream(values); }
    public static IntStream generate(IntSupplier source) { return new IntStream(Conveyor.endless().map(c -> c.whole = source.getAsInt())); }
    public static IntStream iterate(int seed, IntPredicate goOn, IntUnaryOperator step) { return iterate(seed, step).takeWhile(goOn); }
    public static IntStream concat(IntStream a, IntStream b) { return new IntStream(Conveyor.join(a.take(), b.take())); }

    public static IntStream iterate(int seed, IntUnaryOperator step) {
        int[] last = {seed};
        return new IntStream(Conveyor.endless().map(c -> c.whole = last[0] = c.whole == 0 ? seed : step.applyAsInt(last[0])));
    }

    public IntStream filter(IntPredicate wanted) { return around(take().filter(c -> wanted.test((int) c.whole))); }
    public IntStream takeWhile(IntPredicate wanted) { return around(take().takeWhile(c -> wanted.test((int) c.whole))); }
    public IntStream dropWhile(IntPredicate unwanted) { return around(take().dropWhile(c -> unwanted.test((int) c.whole))); }
    public IntStream peek(IntConsumer action) { return around(take().map(c -> action.accept((int) c.whole))); }
    public IntStream map(IntUnaryOperator f) { return around(take().map(c -> c.whole = f.applyAsInt((int) c.whole))); }
    public IntStream flatMap(IntFunction<? extends IntStream> f) { return around(take().flatMap(c -> conveyorOf(f.apply((int) c.whole)))); }
    public IntStream distinct() { return boxed().distinct().mapToInt(value -> value); }
    public <U> Stream<U> mapToObj(IntFunction<? extends U> f) { return new Stream<U>(take().map(c -> c.object = f.apply((int) c.whole))); }
    public Stream<Integer> boxed() { return this.<Integer>mapToObj(value -> value); }
    public LongStream mapToLong(IntToLongFunction f) { return new LongStream(take().map(c -> c.whole = f.applyAsLong((int) c.whole))); }
    public DoubleStream mapToDouble(IntToDoubleFunction f) { return new DoubleStream(take().map(c -> c.real = f.applyAsDouble((int) c.whole))); }
    public LongStream asLongStream() { return new LongStream(take()); }
    public DoubleStream asDoubleStream() { return new DoubleStream(take().map(c -> c.real = c.whole)); }

    public IntStream sorted() {
        return around(take().afterAll(c -> {
            int[] values = around(c).toArray();
            Arrays.sort(values);
            return of(values).take();
        }));
    }

    public void forEach(IntConsumer action) {
        for (Conveyor c = take(); c.source.advance(); ) action.accept((int) c.whole);
    }

    public int[] toArray() {
        Conveyor c = take();
        int[] values = new int[c.expectedLength()];
        int count = 0;
        while (c.source.advance()) {
            if (count == values.length) values = Arrays.copyOf(values, 2 * count);
            values[count++] = (int) c.whole;
        }
        return count == values.length ? values : Arrays.copyOf(values, count);
    }

    public int reduce(int result, IntBinaryOperator combine) {
        for (Conveyor c = take(); c.source.advance(); ) result = combine.applyAsInt(result, (int) c.whole);
        return result;
    }

    public OptionalInt reduce(IntBinaryOperator combine) {
        Conveyor c = take();
        return c.source.advance() ? OptionalInt.of(around(c).reduce((int) c.whole, combine)) : OptionalInt.empty();
    }

    public <R> R collect(Supplier<R> maker, ObjIntConsumer<R> add, BiConsumer<R, R> merge) {
        R result = maker.get();
        forEach(value -> add.accept(result, value));
        return result;
    }

    public IntSummaryStatistics summaryStatistics() {
        IntSummaryStatistics statistics = new IntSummaryStatistics();
        forEach(statistics);
        return statistics;
    }

    public OptionalDouble average() {
        IntSummaryStatistics statistics = summaryStatistics();
        return statistics.getCount() == 0 ? OptionalDouble.empty() : OptionalDouble.of(statistics.getAverage());
    }

    public OptionalInt findFirst() {
        Conveyor c = take();
        return c.source.advance() ? OptionalInt.of((int) c.whole) : OptionalInt.empty();
    }

    public void forEachOrdered(IntConsumer action) { forEach(action); }
    public int sum() { return reduce(0, (a, b) -> a + b); }
    public OptionalInt min() { return reduce((a, b) -> Math.min(a, b)); }
    public OptionalInt max() { return reduce((a, b) -> Math.max(a, b)); }
    public OptionalInt findAny() { return findFirst(); }
    public boolean anyMatch(IntPredicate test) { return filter(test).take().source.advance(); }
    public boolean allMatch(IntPredicate test) { return !anyMatch(test.negate()); }
    public boolean noneMatch(IntPredicate test) { return !anyMatch(test); }

    public PrimitiveIterator.OfInt iterator() {
        Iterator<Integer> values = boxed().iterator();
        return new PrimitiveIterator.OfInt() {
            public boolean hasNext() { return values.hasNext(); }
            public int nextInt() { return values.next(); }
        };
    }

    public static Builder builder() { return new Builder(); }

    public static final class Builder implements IntConsumer {
        private final Stream.Builder<Integer> values = Stream.<Integer>builder();

        private Builder() {}

        public void accept(int value) { values.accept(value); }
        public IntStream build() { return values.build().mapToInt(value -> value); }

        public Builder add(int value) {
            accept(value);
            return this;
        }
    }
}
