package java.util.stream;

import heaptest.Conveyor;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;
import java.util.function.UnaryOperator;

public class Stream<T> extends BaseStream<T, Stream<T>> {
    public Stream(Conveyor conveyor) { super(conveyor); }

    Stream<T> around(Conveyor conveyor) { return new Stream<T>(conveyor); }

    public static <T> Stream<T> empty() { return Stream.<T>ofNullable(null); }
    public static <T> Stream<T> of(T only) { return new Stream<T>(Conveyor.counting(0, 1).map(c -> c.object = only)); }
    public static <T> Stream<T> of(T... elements) { return new Stream<T>(Conveyor.counting(0, elements.length).map(c -> c.object = elements[(int) c.whole])); }
    public static <T> Stream<T> ofNullable(T only) { return Stream.<T>of(only).limit(only == null ? 0 : 1); }
    public static <T> Stream<T> generate(Supplier<? extends T> source) { return new Stream<T>(Conveyor.endless().map(c -> c.object = source.get())); }
    public static <T> Stream<T> iterate(T seed, Predicate<? super T> goOn, UnaryOperator<T> step) { return Stream.<T>iterate(seed, step).takeWhile(goOn); }
    public static <T> Stream<T> concat(Stream<? extends T> a, Stream<? extends T> b) { return new Stream<T>(Conveyor.join(conveyorOf(a), conveyorOf(b))); }

    public static <T> Stream<T> iterate(T seed, UnaryOperator<T> step) {
        Object[] last = {null};
        return new Stream<T>(Conveyor.endless().map(c -> c.object = last[0] = c.whole == 0 ? seed : step.apply((T) last[0])));
    }

    public Stream<T> filter(Predicate<? super T> wanted) { return around(take().filter(c -> wanted.test((T) c.object))); }
    public Stream<T> takeWhile(Predicate<? super T> wanted) { return around(take().takeWhile(c -> wanted.test((T) c.object))); }
    public Stream<T> dropWhile(Predicate<? super T> unwanted) { return around(take().dropWhile(c -> unwanted.test((T) c.object))); }
    public Stream<T> peek(Consumer<? super T> action) { return around(take().map(c -> action.accept((T) c.object))); }
    public <R> Stream<R> map(Function<? super T, ? extends R> f) { return new Stream<R>(take().map(c -> c.object = f.apply((T) c.object))); }
    public IntStream mapToInt(ToIntFunction<? super T> f) { return new IntStream(take().map(c -> c.whole = f.applyAsInt((T) c.object))); }
    public LongStream mapToLong(ToLongFunction<? super T> f) { return new LongStream(take().map(c -> c.whole = f.applyAsLong((T) c.object))); }
    public DoubleStream mapToDouble(ToDoubleFunction<? super T> f) { return new DoubleStream(take().map(c -> c.real = f.applyAsDouble((T) c.object))); }
    public <R> Stream<R> flatMap(Function<? super T, ? extends Stream<? extends R>> f) { return new Stream<R>(flattened(f)); }
    public IntStream flatMapToInt(Function<? super T, ? extends IntStream> f) { return new IntStream(flattened(f)); }
    public LongStream flatMapToLong(Function<? super T, ? extends LongStream> f) { return new LongStream(flattened(f)); }
    public DoubleStream flatMapToDouble(Function<? super T, ? extends DoubleStream> f) { return new DoubleStream(flattened(f)); }
    public Stream<T> sorted() { return sorted(null); }

    private Conveyor flattened(Function<? super T, ?> f) {
        return take().flatMap(c -> conveyorOf((BaseStream<?, ?>) f.apply((T) c.object)));
    }

    public <R> Stream<R> mapMulti(BiConsumer<? super T, ? super Consumer<R>> expand) {
        return this.<R>flatMap(element -> {
            List<R> made = new ArrayList<R>();
            Consumer<R> sink = value -> made.add(value);
            expand.accept(element, sink);
            return made.stream();
        });
    }

    public Stream<T> distinct() {
        Set<Object> seen = new HashSet<Object>();
        return around(take().filter(c -> seen.add(c.object)));
    }

    public Stream<T> sorted(Comparator<? super T> order) {
        return around(take().afterAll(c -> {
            List<T> all = gather(c);
            all.sort(order);
            return Conveyor.over(all);
        }));
    }

    private List<T> gather(Conveyor c) {
        List<T> all = new ArrayList<T>(c.expectedLength());
        while (c.source.advance()) all.add((T) c.object);
        return all;
    }

    public void forEach(Consumer<? super T> action) {
        for (Conveyor c = take(); c.source.advance(); ) action.accept((T) c.object);
    }

    public void forEachOrdered(Consumer<? super T> action) { forEach(action); }
    public Object[] toArray() { return gather(take()).toArray(); }
    public List<T> toList() { return Collections.<T>unmodifiableList(Arrays.<T>asList((T[]) toArray())); }

    public <A> A[] toArray(IntFunction<A[]> maker) {
        List<T> all = gather(take());
        return all.<A>toArray(maker.apply(all.size()));
    }

    public <U> U reduce(U result, BiFunction<U, ? super T, U> add, BinaryOperator<U> merge) {
        for (Conveyor c = take(); c.source.advance(); ) result = add.apply(result, (T) c.object);
        return result;
    }

    public T reduce(T identity, BinaryOperator<T> combine) { return this.<T>reduce(identity, combine, combine); }

    public Optional<T> reduce(BinaryOperator<T> combine) {
        Conveyor c = take();
        return c.source.advance() ? Optional.<T>of(around(c).reduce((T) c.object, combine)) : Optional.<T>empty();
    }

    public <R> R collect(Supplier<R> maker, BiConsumer<R, ? super T> add, BiConsumer<R, R> merge) {
        R result = maker.get();
        for (Conveyor c = take(); c.source.advance(); ) add.accept(result, (T) c.object);
        return result;
    }

    public <R, A> R collect(Collector<? super T, A, R> collector) {
        return collector.finisher().apply(this.<A>collect(collector.supplier(), collector.accumulator(), null));
    }

    public Optional<T> findFirst() {
        Conveyor c = take();
        return c.source.advance() ? Optional.<T>of((T) c.object) : Optional.<T>empty();
    }

    public Optional<T> findAny() { return findFirst(); }
    public Optional<T> min(Comparator<? super T> order) { return reduce(BinaryOperator.<T>minBy(order)); }
    public Optional<T> max(Comparator<? super T> order) { return reduce(BinaryOperator.<T>maxBy(order)); }
    public boolean anyMatch(Predicate<? super T> test) { return filter(test).take().source.advance(); }
    public boolean allMatch(Predicate<? super T> test) { return !anyMatch(element -> !test.test(element)); }
    public boolean noneMatch(Predicate<? super T> test) { return !anyMatch(test); }

    public Iterator<T> iterator() {
        Conveyor c = take();
        return new Iterator<T>() {
            private boolean ready;

            public boolean hasNext() { return ready || (ready = c.source.advance()); }

            public T next() {
                if (!hasNext()) throw new NoSuchElementException();
                ready = false;
                return (T) c.object;
            }
        };
    }

    public static <T> Builder<T> builder() { return new Builder<T>(); }

    public static final class Builder<T> implements Consumer<T> {
        private final List<T> elements = new ArrayList<T>();

        private Builder() {}

        public void accept(T element) { elements.add(element); }
        public Stream<T> build() { return elements.stream(); }

        public Builder<T> add(T element) {
            accept(element);
            return this;
        }
    }
}
