package java.util.stream;

import heaptest.Conveyor;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.Iterator;
import java.util.OptionalDouble;
import java.util.PrimitiveIterator;
import java.util.function.BiConsumer;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleFunction;
import java.util.function.DoublePredicate;
import java.util.function.DoubleSupplier;
import java.util.function.DoubleToIntFunction;
import java.util.function.DoubleToLongFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ObjDoubleConsumer;
import java.util.function.Supplier;

public class DoubleStream extends BaseStream<Double, DoubleStream> {
    public DoubleStream(Conveyor conveyor) { super(conveyor); }

    DoubleStream around(Conveyor conveyor) { return new DoubleStream(conveyor); }

    public static DoubleStream empty() { return new DoubleStream(Conveyor.counting(0, 0)); }
    public static DoubleStream of(double... values) { return Arrays.stream(values); }
    public static DoubleStream generate(DoubleSupplier source) { return new DoubleStream(Conveyor.endless().map(c -> c.real = source.getAsDouble())); }
    public static DoubleStream iterate(double seed, DoublePredicate goOn, DoubleUnaryOperator step) { return iterate(seed, step).takeWhile(goOn); }
    public static DoubleStream concat(DoubleStream a, DoubleStream b) { return new DoubleStream(Conveyor.join(a.take(), b.take())); }

    public static DoubleStream iterate(double seed, DoubleUnaryOperator step) {
        double[] last = {seed};
        return new DoubleStream(Conveyor.endless().map(c -> c.real = last[0] = c.whole == 0 ? seed : step.applyAsDouble(last[0])));
    }

    public DoubleStream filter(DoublePredicate wanted) { return around(take().filter(c -> wanted.test(c.real))); }
    public DoubleStream takeWhile(DoublePredicate wanted) { return around(take().takeWhile(c -> wanted.test(c.real))); }
    public DoubleStream dropWhile(DoublePredicate unwanted) { return around(take().dropWhile(c -> unwanted.test(c.real))); }
    public DoubleStream peek(DoubleConsumer action) { return around(take().map(c -> action.accept(c.real))); }
    public DoubleStream map(DoubleUnaryOperator f) { return around(take().map(c -> c.real = f.applyAsDouble(c.real))); }
    public DoubleStream flatMap(DoubleFunction<? extends DoubleStream> f) { return around(take().flatMap(c -> conveyorOf(f.apply(c.real)))); }
    public DoubleStream distinct() { return boxed().distinct().mapToDouble(value -> value); }
    public <U> Stream<U> mapToObj(DoubleFunction<? extends U> f) { return new Stream<U>(take().map(c -> c.object = f.apply(c.real))); }
    public Stream<Double> boxed() { return this.<Double>mapToObj(value -> value); }
    public IntStream mapToInt(DoubleToIntFunction f) { return new IntStream(take().map(c -> c.whole = f.applyAsInt(c.real))); }
    public LongStream mapToLong(DoubleToLongFunction f) { return new LongStream(take().map(c -> c.whole = f.applyAsLong(c.real))); }

    public DoubleStream sorted() {
        return around(take().afterAll(c -> {
            double[] values = around(c).toArray();
            Arrays.sort(values);
            return of(values).take();
        }));
    }

    public void forEach(DoubleConsumer action) {
        for (Conveyor c = take(); c.source.advance(); ) action.accept(c.real);
    }

    public double[] toArray() {
        Conveyor c = take();
        double[] values = new double[c.expectedLength()];
        int count = 0;
        while (c.source.advance()) {
            if (count == values.length) values = Arrays.copyOf(values, 2 * count);
            values[count++] = c.real;
        }
        return count == values.length ? values : Arrays.copyOf(values, count);
    }

    public double reduce(double result, DoubleBinaryOperator combine) {
        for (Conveyor c = take(); c.source.advance(); ) result = combine.applyAsDouble(result, c.real);
        return result;
    }

    public OptionalDouble reduce(DoubleBinaryOperator combine) {
        Conveyor c = take();
        return c.source.advance() ? OptionalDouble.of(around(c).reduce(c.real, combine)) : OptionalDouble.empty();
    }

    public <R> R collect(Supplier<R> maker, ObjDoubleConsumer<R> add, BiConsumer<R, R> merge) {
        R result = maker.get();
        forEach(value -> add.accept(result, value));
        return result;
    }

    public DoubleSummaryStatistics summaryStatistics() {
        DoubleSummaryStatistics statistics = new DoubleSummaryStatistics();
        forEach(statistics);
        return statistics;
    }

    public OptionalDouble average() {
        DoubleSummaryStatistics statistics = summaryStatistics();
        return statistics.getCount() == 0 ? OptionalDouble.empty() : OptionalDouble.of(statistics.getAverage());
    }

    public OptionalDouble findFirst() {
        Conveyor c = take();
        return c.source.advance() ? OptionalDouble.of(c.real) : OptionalDouble.empty();
    }

    public void forEachOrdered(DoubleConsumer action) { forEach(action); }
    public double sum() { return summaryStatistics().getSum(); }
    public OptionalDouble min() { return reduce((a, b) -> Math.min(a, b)); }
    public OptionalDouble max() { return reduce((a, b) -> Math.max(a, b)); }
    public OptionalDouble findAny() { return findFirst(); }
    public boolean anyMatch(DoublePredicate test) { return filter(test).take().source.advance(); }
    public boolean allMatch(DoublePredicate test) { return !anyMatch(test.negate()); }
    public boolean noneMatch(DoublePredicate test) { return !anyMatch(test); }

    public PrimitiveIterator.OfDouble iterator() {
        Iterator<Double> values = boxed().iterator();
        return new PrimitiveIterator.OfDouble() {
            public boolean hasNext() { return values.hasNext(); }
            public double nextDouble() { return values.next(); }
        };
    }

    public static Builder builder() { return new Builder(); }

    public static final class Builder implements DoubleConsumer {
        private final Stream.Builder<Double> values = Stream.<Double>builder();

        private Builder() {}

        public void accept(double value) { values.accept(value); }
        public DoubleStream build() { return values.build().mapToDouble(value -> value); }

        public Builder add(double value) {
            accept(value);
            return this;
        }
    }
}
