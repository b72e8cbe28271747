package java.util.stream;

import java.util.Comparator;
import java.util.LongSummaryStatistics;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.PrimitiveIterator;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.BiConsumer;
import java.util.function.LongBinaryOperator;
import java.util.function.LongConsumer;
import java.util.function.LongFunction;
import java.util.function.LongPredicate;
import java.util.function.LongToDoubleFunction;
import java.util.function.LongToIntFunction;
import java.util.function.LongUnaryOperator;
import java.util.function.ObjLongConsumer;
import java.util.function.Supplier;

abstract class LongPipeline extends AbstractPipeline<Long, LongStream> implements LongStream {
    LongPipeline(Spliterator<?> source, Supplier<? extends Spliterator<?>> supplier, int traits, boolean parallel) { super(source, supplier, traits, parallel); }
    LongPipeline(AbstractPipeline<?, ?> previous, int flags) { super(previous, flags); }

    static final class Head extends LongPipeline {
        Head(Spliterator<?> source, Supplier<? extends Spliterator<?>> supplier, int traits, boolean parallel) { super(source, supplier, traits, parallel); }
    }

    /** The source must give a sink its numbers unboxed. */
    static LongStream over(Spliterator<?> source, boolean parallel) { return new Head(source, null, source.characteristics(), parallel); }

    final Node newBuffer() { return new SpinedBuffer(new long[16]); }
    final Spliterator<Long> wrapping(Spliterator<?> source) { return new StreamSpliterators$LongWrappingSpliterator(this, source); }
    public final Spliterator.OfLong spliterator() { return (Spliterator.OfLong) spliterator(Spliterator.OfLong.class); }
    public final PrimitiveIterator.OfLong iterator() { return Spliterators.iterator(spliterator()); }

    public final LongStream map(LongUnaryOperator f) {
        Objects.requireNonNull(f);
        return new LongPipeline(this, MAPS) {
            Sink wrap(Sink next) {
                return new Sink.Chained(next) {
                    public void accept(long value) { downstream.accept(f.applyAsLong(value)); }
                };
            }
        };
    }

    public final <R> Stream<R> mapToObj(LongFunction<? extends R> f) { return mapToObj(Objects.requireNonNull(f), MAPS); }

    private <R> Stream<R> mapToObj(LongFunction<? extends R> f, int flags) {
        return new ReferencePipeline<R>(this, flags) {
            Sink wrap(Sink next) {
                return new Sink.Chained(next) {
                    public void accept(long value) { downstream.accept((Object) f.apply(value)); }
                };
            }
        };
    }

    public final IntStream mapToInt(LongToIntFunction f) {
        Objects.requireNonNull(f);
        return new IntPipeline(this, MAPS) {
            Sink wrap(Sink next) {
                return new Sink.Chained(next) {
                    public void accept(long value) { downstream.accept(f.applyAsInt(value)); }
                };
            }
        };
    }

    public final DoubleStream mapToDouble(LongToDoubleFunction f) {
        Objects.requireNonNull(f);
        return new DoublePipeline(this, MAPS) {
            Sink wrap(Sink next) {
                return new Sink.Chained(next) {
                    public void accept(long value) { downstream.accept(f.applyAsDouble(value)); }
                };
            }
        };
    }

    public final DoubleStream asDoubleStream() {
        return new DoublePipeline(this, DISTINCT << 16) {
            Sink wrap(Sink next) {
                return new Sink.Chained(next) {
                    public void accept(long value) { downstream.accept((double) value); }
                };
            }
        };
    }

    public final Stream<Long> boxed() { return mapToObj(Long::valueOf, 0); }

    public final LongStream flatMap(LongFunction<? extends LongStream> f) {
        Objects.requireNonNull(f);
        return new LongPipeline(this, MAPS | FILTERS) {
            Sink wrap(Sink next) { return new FlatMapSink(next, f); }
        };
    }

    public final LongStream mapMulti(LongStream.LongMapMultiConsumer f) {
        Objects.requireNonNull(f);
        return new LongPipeline(this, MAPS | FILTERS) {
            Sink wrap(Sink next) {
                return new Sink.Unsized(next) {
                    public void accept(long value) { f.accept(value, downstream); }
                };
            }
        };
    }

    public final LongStream filter(LongPredicate wanted) {
        Objects.requireNonNull(wanted);
        return new LongPipeline(this, FILTERS) {
            Sink wrap(Sink next) {
                return new Sink.Unsized(next) {
                    public void accept(long value) { if (wanted.test(value)) downstream.accept(value); }
                };
            }
        };
    }

    public final LongStream peek(LongConsumer action) {
        Objects.requireNonNull(action);
        return new LongPipeline(this, 0) {
            Sink wrap(Sink next) {
                return new Sink.Chained(next) {
                    public void accept(long value) {
                        action.accept(value);
                        downstream.accept(value);
                    }
                };
            }
        };
    }

    public final LongStream takeWhile(LongPredicate wanted) {
        Objects.requireNonNull(wanted);
        return new LongPipeline(this, STATEFUL | FILTERS | SHORT_CIRCUIT) {
            Sink wrap(Sink next) { return new WhileSink(next, wanted, true); }
        };
    }

    public final LongStream dropWhile(LongPredicate unwanted) {
        Objects.requireNonNull(unwanted);
        return new LongPipeline(this, STATEFUL | FILTERS) {
            Sink wrap(Sink next) { return new WhileSink(next, unwanted, false); }
        };
    }

    public final LongStream limit(long count) { return slice(0, SliceSink.checked(count)); }
    public final LongStream skip(long count) { return SliceSink.checked(count) == 0 ? this : slice(count, -1); }
    public final LongStream unordered() { return has(ORDERED) ? new LongPipeline(this, UNORDERS) {} : this; }

    private LongStream slice(long skip, long limit) {
        return new LongPipeline(this, SliceSink.flags(limit)) {
            Sink wrap(Sink next) { return new SliceSink(next, skip, limit); }
            long resize(long size) { return SliceSink.size(super.resize(size), skip, limit); }
            Spliterator<?> barrier(Spliterator<?> source) { return SliceSink.inParallel(previousStage, source, skip, limit); }
        };
    }

    private LongStream sort(Comparator<?> order) {
        return new LongPipeline(this, STATEFUL | ORDERED | (order == null ? SORTED : SORTED << 16)) {
            private boolean needless() { return order == null && previousStage.has(SORTED); }
            Sink wrap(Sink next) { return needless() ? next : new SortingSink(next, this, order); }
            Spliterator<?> barrier(Spliterator<?> source) { return needless() ? null : SortingSink.inParallel(previousStage, source, order); }
        };
    }

    public final LongStream sorted() { return sort(null); }
    public final void forEachOrdered(LongConsumer action) { each(action, true); }
    public final boolean anyMatch(LongPredicate test) { return MatchOp.finds(this, test, true); }
    public final boolean allMatch(LongPredicate test) { return !MatchOp.finds(this, test, false); }
    public final boolean noneMatch(LongPredicate test) { return !MatchOp.finds(this, test, true); }
    public final LongStream distinct() { return boxed().distinct().mapToLong(value -> value); }
    public final long[] toArray() { return (long[]) Node.toArray(this, consume(), long[]::new); }
    public final long reduce(long identity, LongBinaryOperator combine) { return evaluate(new LongReduceOp(true, identity, combine)).state; }
    public final OptionalLong min() { return reduce((a, b) -> Math.min(a, b)); }
    public final OptionalLong max() { return reduce((a, b) -> Math.max(a, b)); }
    public final OptionalLong findFirst() { return find(FindSink.Op.FIRST); }
    public final OptionalLong findAny() { return find(FindSink.Op.ANY); }
    public final <R> R collect(Supplier<R> maker, ObjLongConsumer<R> add, BiConsumer<R, R> merge) { return CollectOp.run(this, maker, add, Objects.requireNonNull(merge), false); }
    public final LongSummaryStatistics summaryStatistics() { return this.<LongSummaryStatistics>collect(() -> new LongSummaryStatistics(), (all, value) -> all.accept(value), (a, b) -> a.combine(b)); }
    public final long sum() { return reduce(0, (a, b) -> a + b); }

    private OptionalLong find(FindSink.Op op) {
        FindSink sink = evaluate(op);
        return sink.found ? (OptionalLong) sink.value : OptionalLong.empty();
    }

    public final void forEach(LongConsumer action) {
        if (previousStage != null || isParallel()) each(action, false);
        else spliterator().forEachRemaining(action);
    }

    public final OptionalLong reduce(LongBinaryOperator combine) {
        LongReduceOp.Reducing sink = evaluate(new LongReduceOp(false, 0, combine));
        return sink.empty ? OptionalLong.empty() : OptionalLong.of(sink.state);
    }

    public final OptionalDouble average() {
        LongSummaryStatistics all = summaryStatistics();
        return all.getCount() == 0 ? OptionalDouble.empty() : OptionalDouble.of(all.getAverage());
    }
}
