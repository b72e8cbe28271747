package java.util.stream;

import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.PrimitiveIterator;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.BiConsumer;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleFunction;
import java.util.function.DoublePredicate;
import java.util.function.DoubleToIntFunction;
import java.util.function.DoubleToLongFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ObjDoubleConsumer;
import java.util.function.Supplier;

abstract class DoublePipeline extends AbstractPipeline<Double, DoubleStream> implements DoubleStream {
    DoublePipeline(Spliterator<?> source, Supplier<? extends Spliterator<?>> supplier, int traits, boolean parallel) { super(source, supplier, traits, parallel); }
    DoublePipeline(AbstractPipeline<?, ?> previous, int flags) { super(previous, flags); }

    static final class Head extends DoublePipeline {
        Head(Spliterator<?> source, Supplier<? extends Spliterator<?>> supplier, int traits, boolean parallel) { super(source, supplier, traits, parallel); }
    }

    /** The source must give a sink its numbers unboxed. */
    static DoubleStream over(Spliterator<?> source, boolean parallel) { return new Head(source, null, source.characteristics(), parallel); }

    final Node newBuffer() { return new SpinedBuffer(new double[16]); }
    final Spliterator<Double> wrapping(Spliterator<?> source) { return new StreamSpliterators$DoubleWrappingSpliterator(this, source); }
    public final Spliterator.OfDouble spliterator() { return (Spliterator.OfDouble) spliterator(Spliterator.OfDouble.class); }
    public final PrimitiveIterator.OfDouble iterator() { return Spliterators.iterator(spliterator()); }

    public final DoubleStream map(DoubleUnaryOperator f) {
        Objects.requireNonNull(f);
        return new DoublePipeline(this, MAPS) {
            Sink wrap(Sink next) {
                return new Sink.Chained(next) {
                    public void accept(double value) { downstream.accept(f.applyAsDouble(value)); }
                };
            }
        };
    }

    public final <R> Stream<R> mapToObj(DoubleFunction<? extends R> f) { return mapToObj(Objects.requireNonNull(f), MAPS); }

    private <R> Stream<R> mapToObj(DoubleFunction<? extends R> f, int flags) {
        return new ReferencePipeline<R>(this, flags) {
            Sink wrap(Sink next) {
                return new Sink.Chained(next) {
                    public void accept(double value) { downstream.accept((Object) f.apply(value)); }
                };
            }
        };
    }

    public final IntStream mapToInt(DoubleToIntFunction f) {
        Objects.requireNonNull(f);
        return new IntPipeline(this, MAPS) {
            Sink wrap(Sink next) {
                return new Sink.Chained(next) {
                    public void accept(double value) { downstream.accept(f.applyAsInt(value)); }
                };
            }
        };
    }

    public final LongStream mapToLong(DoubleToLongFunction f) {
        Objects.requireNonNull(f);
        return new LongPipeline(this, MAPS) {
            Sink wrap(Sink next) {
                return new Sink.Chained(next) {
                    public void accept(double value) { downstream.accept(f.applyAsLong(value)); }
                };
            }
        };
    }

    public final Stream<Double> boxed() { return mapToObj(Double::valueOf, 0); }

    public final DoubleStream flatMap(DoubleFunction<? extends DoubleStream> f) {
        Objects.requireNonNull(f);
        return new DoublePipeline(this, MAPS | FILTERS) {
            Sink wrap(Sink next) { return new FlatMapSink(next, f); }
        };
    }

    public final DoubleStream mapMulti(DoubleStream.DoubleMapMultiConsumer f) {
        Objects.requireNonNull(f);
        return new DoublePipeline(this, MAPS | FILTERS) {
            Sink wrap(Sink next) {
                return new Sink.Unsized(next) {
                    public void accept(double value) { f.accept(value, downstream); }
                };
            }
        };
    }

    public final DoubleStream filter(DoublePredicate wanted) {
        Objects.requireNonNull(wanted);
        return new DoublePipeline(this, FILTERS) {
            Sink wrap(Sink next) {
                return new Sink.Unsized(next) {
                    public void accept(double value) { if (wanted.test(value)) downstream.accept(value); }
                };
            }
        };
    }

    public final DoubleStream peek(DoubleConsumer action) {
        Objects.requireNonNull(action);
        return new DoublePipeline(this, 0) {
            Sink wrap(Sink next) {
                return new Sink.Chained(next) {
                    public void accept(double value) {
                        action.accept(value);
                        downstream.accept(value);
                    }
                };
            }
        };
    }

    public final DoubleStream takeWhile(DoublePredicate wanted) {
        Objects.requireNonNull(wanted);
        return new DoublePipeline(this, STATEFUL | FILTERS | SHORT_CIRCUIT) {
            Sink wrap(Sink next) { return new WhileSink(next, wanted, true); }
        };
    }

    public final DoubleStream dropWhile(DoublePredicate unwanted) {
        Objects.requireNonNull(unwanted);
        return new DoublePipeline(this, STATEFUL | FILTERS) {
            Sink wrap(Sink next) { return new WhileSink(next, unwanted, false); }
        };
    }

    public final DoubleStream limit(long count) { return slice(0, SliceSink.checked(count)); }
    public final DoubleStream skip(long count) { return SliceSink.checked(count) == 0 ? this : slice(count, -1); }
    public final DoubleStream unordered() { return has(ORDERED) ? new DoublePipeline(this, UNORDERS) {} : this; }

    private DoubleStream slice(long skip, long limit) {
        return new DoublePipeline(this, SliceSink.flags(limit)) {
            Sink wrap(Sink next) { return new SliceSink(next, skip, limit); }
            long resize(long size) { return SliceSink.size(super.resize(size), skip, limit); }
            Spliterator<?> barrier(Spliterator<?> source) { return SliceSink.inParallel(previousStage, source, skip, limit); }
        };
    }

    private DoubleStream sort(Comparator<?> order) {
        return new DoublePipeline(this, STATEFUL | ORDERED | (order == null ? SORTED : SORTED << 16)) {
            private boolean needless() { return order == null && previousStage.has(SORTED); }
            Sink wrap(Sink next) { return needless() ? next : new SortingSink(next, this, order); }
            Spliterator<?> barrier(Spliterator<?> source) { return needless() ? null : SortingSink.inParallel(previousStage, source, order); }
        };
    }

    public final DoubleStream sorted() { return sort(null); }
    public final void forEachOrdered(DoubleConsumer action) { each(action, true); }
    public final boolean anyMatch(DoublePredicate test) { return MatchOp.finds(this, test, true); }
    public final boolean allMatch(DoublePredicate test) { return !MatchOp.finds(this, test, false); }
    public final boolean noneMatch(DoublePredicate test) { return !MatchOp.finds(this, test, true); }
    public final DoubleStream distinct() { return boxed().distinct().mapToDouble(value -> value); }
    public final double[] toArray() { return (double[]) Node.toArray(this, consume(), double[]::new); }
    public final double reduce(double identity, DoubleBinaryOperator combine) { return evaluate(new DoubleReduceOp(true, identity, combine)).state; }
    public final OptionalDouble min() { return reduce((a, b) -> Math.min(a, b)); }
    public final OptionalDouble max() { return reduce((a, b) -> Math.max(a, b)); }
    public final OptionalDouble findFirst() { return find(FindSink.Op.FIRST); }
    public final OptionalDouble findAny() { return find(FindSink.Op.ANY); }
    public final <R> R collect(Supplier<R> maker, ObjDoubleConsumer<R> add, BiConsumer<R, R> merge) { return CollectOp.run(this, maker, add, Objects.requireNonNull(merge), false); }
    public final DoubleSummaryStatistics summaryStatistics() { return this.<DoubleSummaryStatistics>collect(() -> new DoubleSummaryStatistics(), (all, value) -> all.accept(value), (a, b) -> a.combine(b)); }
    public final double sum() { return summaryStatistics().getSum(); }

    private OptionalDouble find(FindSink.Op op) {
        FindSink sink = evaluate(op);
        return sink.found ? (OptionalDouble) sink.value : OptionalDouble.empty();
    }

    public final void forEach(DoubleConsumer action) {
        if (previousStage != null || isParallel()) each(action, false);
        else spliterator().forEachRemaining(action);
    }

    public final OptionalDouble reduce(DoubleBinaryOperator combine) {
        DoubleReduceOp.Reducing sink = evaluate(new DoubleReduceOp(false, 0, combine));
        return sink.empty ? OptionalDouble.empty() : OptionalDouble.of(sink.state);
    }

    public final OptionalDouble average() {
        DoubleSummaryStatistics all = summaryStatistics();
        return all.getCount() == 0 ? OptionalDouble.empty() : OptionalDouble.of(all.getAverage());
    }
}
