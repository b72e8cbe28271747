package java.util.stream;

import java.util.Comparator;
import java.util.ImmutableCollections$ListN;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.function.LongConsumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;

abstract class ReferencePipeline<T> extends AbstractPipeline<T, Stream<T>> implements Stream<T> {
    ReferencePipeline(Spliterator<?> source, Supplier<? extends Spliterator<?>> supplier, int traits, boolean parallel) { super(source, supplier, traits, parallel); }
    ReferencePipeline(AbstractPipeline<?, ?> previous, int flags) { super(previous, flags); }

    static final class Head<T> extends ReferencePipeline<T> {
        Head(Spliterator<?> source, Supplier<? extends Spliterator<?>> supplier, int traits, boolean parallel) { super(source, supplier, traits, parallel); }
    }

    final Node newBuffer() { return new SpinedBuffer(new Object[16]); }
    final Spliterator<T> wrapping(Spliterator<?> source) { return new StreamSpliterators$WrappingSpliterator<T>(this, source); }
    public final Spliterator<T> spliterator() { return spliterator(Spliterator.class); }
    public final Iterator<T> iterator() { return Spliterators.iterator(spliterator()); }

    public final <R> Stream<R> map(Function<? super T, ? extends R> f) {
        Objects.requireNonNull(f);
        return new ReferencePipeline<R>(this, MAPS) {
            Sink wrap(Sink next) {
                return new Sink.Chained(next) {
                    public void accept(Object value) { downstream.accept((Object) f.apply((T) value)); }
                };
            }
        };
    }

    public final IntStream mapToInt(ToIntFunction<? super T> f) {
        Objects.requireNonNull(f);
        return new IntPipeline(this, MAPS) {
            Sink wrap(Sink next) {
                return new Sink.Chained(next) {
                    public void accept(Object value) { downstream.accept(f.applyAsInt((T) value)); }
                };
            }
        };
    }

    public final LongStream mapToLong(ToLongFunction<? super T> f) {
        Objects.requireNonNull(f);
        return new LongPipeline(this, MAPS) {
            Sink wrap(Sink next) {
                return new Sink.Chained(next) {
                    public void accept(Object value) { downstream.accept(f.applyAsLong((T) value)); }
                };
            }
        };
    }

    public final DoubleStream mapToDouble(ToDoubleFunction<? super T> f) {
        Objects.requireNonNull(f);
        return new DoublePipeline(this, MAPS) {
            Sink wrap(Sink next) {
                return new Sink.Chained(next) {
                    public void accept(Object value) { downstream.accept(f.applyAsDouble((T) value)); }
                };
            }
        };
    }

    public final <R> Stream<R> flatMap(Function<? super T, ? extends Stream<? extends R>> f) {
        Objects.requireNonNull(f);
        return new ReferencePipeline<R>(this, MAPS | FILTERS) {
            Sink wrap(Sink next) { return new FlatMapSink(next, f); }
        };
    }

    public final IntStream flatMapToInt(Function<? super T, ? extends IntStream> f) {
        Objects.requireNonNull(f);
        return new IntPipeline(this, MAPS | FILTERS) {
            Sink wrap(Sink next) { return new FlatMapSink(next, f); }
        };
    }

    public final LongStream flatMapToLong(Function<? super T, ? extends LongStream> f) {
        Objects.requireNonNull(f);
        return new LongPipeline(this, MAPS | FILTERS) {
            Sink wrap(Sink next) { return new FlatMapSink(next, f); }
        };
    }

    public final DoubleStream flatMapToDouble(Function<? super T, ? extends DoubleStream> f) {
        Objects.requireNonNull(f);
        return new DoublePipeline(this, MAPS | FILTERS) {
            Sink wrap(Sink next) { return new FlatMapSink(next, f); }
        };
    }

    public final <R> Stream<R> mapMulti(BiConsumer<? super T, ? super Consumer<R>> f) {
        Objects.requireNonNull(f);
        return new ReferencePipeline<R>(this, MAPS | FILTERS) {
            Sink wrap(Sink next) {
                return new Sink.Unsized(next) {
                    public void accept(Object value) { f.accept((T) value, (Consumer<R>) (Object) downstream); }
                };
            }
        };
    }

    public final IntStream mapMultiToInt(BiConsumer<? super T, ? super IntConsumer> f) {
        Objects.requireNonNull(f);
        return new IntPipeline(this, MAPS | FILTERS) {
            Sink wrap(Sink next) {
                return new Sink.Unsized(next) {
                    public void accept(Object value) { f.accept((T) value, downstream); }
                };
            }
        };
    }

    public final LongStream mapMultiToLong(BiConsumer<? super T, ? super LongConsumer> f) {
        Objects.requireNonNull(f);
        return new LongPipeline(this, MAPS | FILTERS) {
            Sink wrap(Sink next) {
                return new Sink.Unsized(next) {
                    public void accept(Object value) { f.accept((T) value, downstream); }
                };
            }
        };
    }

    public final DoubleStream mapMultiToDouble(BiConsumer<? super T, ? super DoubleConsumer> f) {
        Objects.requireNonNull(f);
        return new DoublePipeline(this, MAPS | FILTERS) {
            Sink wrap(Sink next) {
                return new Sink.Unsized(next) {
                    public void accept(Object value) { f.accept((T) value, downstream); }
                };
            }
        };
    }

    public final Stream<T> filter(Predicate<? super T> wanted) {
        Objects.requireNonNull(wanted);
        return new ReferencePipeline<T>(this, FILTERS) {
            Sink wrap(Sink next) {
                return new Sink.Unsized(next) {
                    public void accept(Object value) { if (wanted.test((T) value)) downstream.accept(value); }
                };
            }
        };
    }

    public final Stream<T> peek(Consumer<? super T> action) {
        Objects.requireNonNull(action);
        return new ReferencePipeline<T>(this, 0) {
            Sink wrap(Sink next) {
                return new Sink.Chained(next) {
                    public void accept(Object value) {
                        action.accept((T) value);
                        downstream.accept(value);
                    }
                };
            }
        };
    }

    public final <R> Stream<R> gather(Gatherer<? super T, ?, R> gatherer) {
        boolean greedy = gatherer.integrator() instanceof Gatherer.Integrator.Greedy;
        return new ReferencePipeline<R>(this, STATEFUL | FILTERS | MAPS | (greedy ? 0 : SHORT_CIRCUIT)) {
            Sink wrap(Sink next) { return new GatherSink(gatherer, next); }
        };
    }

    public final Stream<T> takeWhile(Predicate<? super T> wanted) {
        Objects.requireNonNull(wanted);
        return new ReferencePipeline<T>(this, STATEFUL | FILTERS | SHORT_CIRCUIT) {
            Sink wrap(Sink next) { return new WhileSink(next, wanted, true); }
        };
    }

    public final Stream<T> dropWhile(Predicate<? super T> unwanted) {
        Objects.requireNonNull(unwanted);
        return new ReferencePipeline<T>(this, STATEFUL | FILTERS) {
            Sink wrap(Sink next) { return new WhileSink(next, unwanted, false); }
        };
    }

    public final Stream<T> limit(long count) { return slice(0, SliceSink.checked(count)); }
    public final Stream<T> skip(long count) { return SliceSink.checked(count) == 0 ? this : slice(count, -1); }
    public final Stream<T> unordered() { return has(ORDERED) ? new ReferencePipeline<T>(this, UNORDERS) {} : this; }

    private Stream<T> slice(long skip, long limit) {
        return new ReferencePipeline<T>(this, SliceSink.flags(limit)) {
            Sink wrap(Sink next) { return new SliceSink(next, skip, limit); }
            long resize(long size) { return SliceSink.size(super.resize(size), skip, limit); }
            Spliterator<?> barrier(Spliterator<?> source) { return SliceSink.inParallel(previousStage, source, skip, limit); }
        };
    }

    private Stream<T> sort(Comparator<?> order) {
        return new ReferencePipeline<T>(this, STATEFUL | ORDERED | (order == null ? SORTED : SORTED << 16)) {
            private boolean needless() { return order == null && previousStage.has(SORTED); }
            Sink wrap(Sink next) { return needless() ? next : new SortingSink(next, this, order); }
            Spliterator<?> barrier(Spliterator<?> source) { return needless() ? null : SortingSink.inParallel(previousStage, source, order); }
        };
    }

    public final Stream<T> sorted() { return sort(null); }
    public final void forEachOrdered(Consumer<? super T> action) { each(action, true); }
    public final boolean anyMatch(Predicate<? super T> test) { return MatchOp.finds(this, test, true); }
    public final boolean allMatch(Predicate<? super T> test) { return !MatchOp.finds(this, test, false); }
    public final boolean noneMatch(Predicate<? super T> test) { return !MatchOp.finds(this, test, true); }
    public final Stream<T> sorted(Comparator<? super T> order) { return sort(Objects.requireNonNull(order)); }
    public final Stream<T> distinct() { return new DistinctOps<T>(this); }
    public final Object[] toArray() { return (Object[]) Node.toArray(this, consume(), Object[]::new); }
    public final <A> A[] toArray(IntFunction<A[]> maker) { return (A[]) Node.toArray(this, consume(), Objects.requireNonNull(maker)); }
    public final List<T> toList() { return ImmutableCollections$ListN.withNulls(toArray()); }
    public final T reduce(T identity, BinaryOperator<T> combine) { return (T) evaluate(new ReduceOp(true, identity, combine, combine)).state; }
    public final <U> U reduce(U identity, BiFunction<U, ? super T, U> add, BinaryOperator<U> combine) { return (U) evaluate(new ReduceOp(true, identity, add, combine)).state; }
    public final Optional<T> min(Comparator<? super T> order) { return reduce(BinaryOperator.<T>minBy(order)); }
    public final Optional<T> max(Comparator<? super T> order) { return reduce(BinaryOperator.<T>maxBy(order)); }
    public final Optional<T> findFirst() { return find(FindSink.Op.FIRST); }
    public final Optional<T> findAny() { return find(FindSink.Op.ANY); }
    public final <R> R collect(Supplier<R> maker, BiConsumer<R, ? super T> add, BiConsumer<R, R> merge) { return CollectOp.run(this, maker, add, Objects.requireNonNull(merge), false); }

    private Optional<T> find(FindSink.Op op) {
        FindSink sink = evaluate(op);
        return sink.found ? Optional.<T>of((T) sink.value) : Optional.<T>empty();
    }

    public final void forEach(Consumer<? super T> action) {
        if (previousStage != null || isParallel()) each(action, false);
        else ((Spliterator<T>) consume()).forEachRemaining(action);
    }

    public final Optional<T> reduce(BinaryOperator<T> combine) {
        ReduceOp.Reducing sink = evaluate(new ReduceOp(false, null, combine, combine));
        return sink.empty ? Optional.<T>empty() : Optional.<T>of((T) sink.state);
    }

    public final <R, A> R collect(Collector<? super T, A, R> collector) {
        int traits = Collectors$CollectorImpl.traitsOf(collector);
        A container;
        if (isParallel() && (traits & Collectors$CollectorImpl.CONCURRENT) != 0 && (!has(ORDERED) || (traits & Collectors$CollectorImpl.UNORDERED) != 0)) {
            container = shared(collector.supplier().get(), collector.accumulator());
        } else {
            container = CollectOp.<A>run(this, collector.supplier(), collector.accumulator(), collector.combiner(), true);
        }
        return (traits & Collectors$CollectorImpl.IDENTITY_FINISH) != 0 ? (R) container : collector.finisher().apply(container);
    }

    private <A> A shared(A container, BiConsumer<A, ? super T> add) {
        forEach(element -> add.accept(container, element));
        return container;
    }
}
