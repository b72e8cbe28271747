package java.util.stream;

import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.PrimitiveIterator;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.BiConsumer;
import java.util.function.IntBinaryOperator;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;

abstract class IntPipeline extends AbstractPipeline<Integer, IntStream> implements IntStream {
    IntPipeline(Spliterator<?> source, Supplier<? extends Spliterator<?>> supplier, int traits, boolean parallel) { super(source, supplier, traits, parallel); }
    IntPipeline(AbstractPipeline<?, ?> previous, int flags) { super(previous, flags); }

    static final class Head extends IntPipeline {
        Head(Spliterator<?> source, Supplier<? extends Spliterator<?>> supplier, int traits, boolean parallel) { super(source, supplier, traits, parallel); }
    }

    /** The source must give a sink its numbers unboxed. */
    static IntStream over(Spliterator<?> source, boolean parallel) { return new Head(source, null, source.characteristics(), parallel); }

    final Node newBuffer() { return new SpinedBuffer(new int[16]); }
    final Spliterator<Integer> wrapping(Spliterator<?> source) { return new StreamSpliterators$IntWrappingSpliterator(this, source); }
    public final Spliterator.OfInt spliterator() { return (Spliterator.OfInt) spliterator(Spliterator.OfInt.class); }
    public final PrimitiveIterator.OfInt iterator() { return Spliterators.iterator(spliterator()); }

    public final IntStream map(IntUnaryOperator f) {
        Objects.requireNonNull(f);
        return new IntPipeline(this, MAPS) {
            Sink wrap(Sink next) {
                return new Sink.Chained(next) {
                    public void accept(int value) { downstream.accept(f.applyAsInt(value)); }
                };
            }
        };
    }

    public final <R> Stream<R> mapToObj(IntFunction<? extends R> f) { return mapToObj(Objects.requireNonNull(f), MAPS); }

    private <R> Stream<R> mapToObj(IntFunction<? extends R> f, int flags) {
        return new ReferencePipeline<R>(this, flags) {
            Sink wrap(Sink next) {
                return new Sink.Chained(next) {
                    public void accept(int value) { downstream.accept((Object) f.apply(value)); }
                };
            }
        };
    }

    public final LongStream mapToLong(IntToLongFunction f) {
        Objects.requireNonNull(f);
        return new LongPipeline(this, MAPS) {
            Sink wrap(Sink next) {
                return new Sink.Chained(next) {
                    public void accept(int value) { downstream.accept(f.applyAsLong(value)); }
                };
            }
        };
    }

    public final DoubleStream mapToDouble(IntToDoubleFunction f) {
        Objects.requireNonNull(f);
        return new DoublePipeline(this, MAPS) {
            Sink wrap(Sink next) {
                return new Sink.Chained(next) {
                    public void accept(int value) { downstream.accept(f.applyAsDouble(value)); }
                };
            }
        };
    }

    public final LongStream asLongStream() {
        return new LongPipeline(this, 0) {
            Sink wrap(Sink next) {
                return new Sink.Chained(next) {
                    public void accept(int value) { downstream.accept((long) value); }
                };
            }
        };
    }

    public final DoubleStream asDoubleStream() {
        return new DoublePipeline(this, 0) {
            Sink wrap(Sink next) {
                return new Sink.Chained(next) {
                    public void accept(int value) { downstream.accept((double) value); }
                };
            }
        };
    }

    public final Stream<Integer> boxed() { return mapToObj(Integer::valueOf, 0); }

    public final IntStream flatMap(IntFunction<? extends IntStream> f) {
        Objects.requireNonNull(f);
        return new IntPipeline(this, MAPS | FILTERS) {
            Sink wrap(Sink next) { return new FlatMapSink(next, f); }
        };
    }

    public final IntStream mapMulti(IntStream.IntMapMultiConsumer f) {
        Objects.requireNonNull(f);
        return new IntPipeline(this, MAPS | FILTERS) {
            Sink wrap(Sink next) {
                return new Sink.Unsized(next) {
                    public void accept(int value) { f.accept(value, downstream); }
                };
            }
        };
    }

    public final IntStream filter(IntPredicate wanted) {
        Objects.requireNonNull(wanted);
        return new IntPipeline(this, FILTERS) {
            Sink wrap(Sink next) {
                return new Sink.Unsized(next) {
                    public void accept(int value) { if (wanted.test(value)) downstream.accept(value); }
                };
            }
        };
    }

    public final IntStream peek(IntConsumer action) {
        Objects.requireNonNull(action);
        return new IntPipeline(this, 0) {
            Sink wrap(Sink next) {
                return new Sink.Chained(next) {
                    public void accept(int value) {
                        action.accept(value);
                        downstream.accept(value);
                    }
                };
            }
        };
    }

    public final IntStream takeWhile(IntPredicate wanted) {
        Objects.requireNonNull(wanted);
        return new IntPipeline(this, STATEFUL | FILTERS | SHORT_CIRCUIT) {
            Sink wrap(Sink next) { return new WhileSink(next, wanted, true); }
        };
    }

    public final IntStream dropWhile(IntPredicate unwanted) {
        Objects.requireNonNull(unwanted);
        return new IntPipeline(this, STATEFUL | FILTERS) {
            Sink wrap(Sink next) { return new WhileSink(next, unwanted, false); }
        };
    }

    public final IntStream limit(long count) { return slice(0, SliceSink.checked(count)); }
    public final IntStream skip(long count) { return SliceSink.checked(count) == 0 ? this : slice(count, -1); }
    public final IntStream unordered() { return has(ORDERED) ? new IntPipeline(this, UNORDERS) {} : this; }

    private IntStream slice(long skip, long limit) {
        return new IntPipeline(this, SliceSink.flags(limit)) {
            Sink wrap(Sink next) { return new SliceSink(next, skip, limit); }
            long resize(long size) { return SliceSink.size(super.resize(size), skip, limit); }
            Spliterator<?> barrier(Spliterator<?> source) { return SliceSink.inParallel(previousStage, source, skip, limit); }
        };
    }

    private IntStream sort(Comparator<?> order) {
        return new IntPipeline(this, STATEFUL | ORDERED | (order == null ? SORTED : SORTED << 16)) {
            private boolean needless() { return order == null && previousStage.has(SORTED); }
            Sink wrap(Sink next) { return needless() ? next : new SortingSink(next, this, order); }
            Spliterator<?> barrier(Spliterator<?> source) { return needless() ? null : SortingSink.inParallel(previousStage, source, order); }
        };
    }

    public final IntStream sorted() { return sort(null); }
    public final void forEachOrdered(IntConsumer action) { each(action, true); }
    public final boolean anyMatch(IntPredicate test) { return MatchOp.finds(this, test, true); }
    public final boolean allMatch(IntPredicate test) { return !MatchOp.finds(this, test, false); }
    public final boolean noneMatch(IntPredicate test) { return !MatchOp.finds(this, test, true); }
    public final IntStream distinct() { return boxed().distinct().mapToInt(value -> value); }
    public final int[] toArray() { return (int[]) Node.toArray(this, consume(), int[]::new); }
    public final int reduce(int identity, IntBinaryOperator combine) { return evaluate(new IntReduceOp(true, identity, combine)).state; }
    public final OptionalInt min() { return reduce((a, b) -> Math.min(a, b)); }
    public final OptionalInt max() { return reduce((a, b) -> Math.max(a, b)); }
    public final OptionalInt findFirst() { return find(FindSink.Op.FIRST); }
    public final OptionalInt findAny() { return find(FindSink.Op.ANY); }
    public final <R> R collect(Supplier<R> maker, ObjIntConsumer<R> add, BiConsumer<R, R> merge) { return CollectOp.run(this, maker, add, Objects.requireNonNull(merge), false); }
    public final IntSummaryStatistics summaryStatistics() { return this.<IntSummaryStatistics>collect(() -> new IntSummaryStatistics(), (all, value) -> all.accept(value), (a, b) -> a.combine(b)); }
    public final int sum() { return reduce(0, (a, b) -> a + b); }

    private OptionalInt find(FindSink.Op op) {
        FindSink sink = evaluate(op);
        return sink.found ? (OptionalInt) sink.value : OptionalInt.empty();
    }

    public final void forEach(IntConsumer action) {
        if (previousStage != null || isParallel()) each(action, false);
        else spliterator().forEachRemaining(action);
    }

    public final OptionalInt reduce(IntBinaryOperator combine) {
        IntReduceOp.Reducing sink = evaluate(new IntReduceOp(false, 0, combine));
        return sink.empty ? OptionalInt.empty() : OptionalInt.of(sink.state);
    }

    public final OptionalDouble average() {
        IntSummaryStatistics all = summaryStatistics();
        return all.getCount() == 0 ? OptionalDouble.empty() : OptionalDouble.of(all.getAverage());
    }
}
