package java.util.stream;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;

public final class Collectors {
    private static final int CONCURRENT = Collectors$CollectorImpl.CONCURRENT, UNORDERED = Collectors$CollectorImpl.UNORDERED, AS_IS = Collectors$CollectorImpl.IDENTITY_FINISH;

    private Collectors() {}

    /** The finisher is null if the container is the result. */
    private static <T, A, R> Collector<T, ?, R> make(Supplier<A> start, BiConsumer<A, T> add, BinaryOperator<A> merge, Function<A, R> finish, int traits) {
        return new Collectors$CollectorImpl<T, A, R>(start, add, merge, finish, traits);
    }

    /** Another collector, fed in another way. */
    private static <T, A, R> Collector<T, ?, R> feeding(Collector<?, A, R> next, BiConsumer<A, T> add) {
        return Collectors.<T, A, R>make(next.supplier(), add, next.combiner(), next.finisher(), Collectors$CollectorImpl.traitsOf(next));
    }

    private static <T, C extends Collection<T>> Collector<T, ?, C> adding(Supplier<C> maker, int traits) {
        return Collectors.<T, C, C>make(maker, (all, element) -> all.add(element), (left, right) -> {
            left.addAll(right);
            return left;
        }, null, traits);
    }

    private static <K, V, M extends Map<K, V>> BinaryOperator<M> merging(BinaryOperator<V> merge) {
        return (left, right) -> {
            for (Map.Entry<K, V> entry : right.entrySet()) left.merge(entry.getKey(), entry.getValue(), merge);
            return left;
        };
    }

    /** Another collector, with its container's type forgotten. */
    private static <T, R> Collector<T, Object, R> loose(Collector<? super T, ?, R> collector) {
        return (Collector<T, Object, R>) collector;
    }

    public static <T, C extends Collection<T>> Collector<T, ?, C> toCollection(Supplier<C> maker) { return Collectors.<T, C>adding(maker, AS_IS); }

    public static <T> Collector<T, ?, List<T>> toList() { return Collectors.<T, List<T>>toCollection(() -> new ArrayList<T>()); }
    public static <T> Collector<T, ?, Set<T>> toSet() { return Collectors.<T, Set<T>>adding(() -> new HashSet<T>(), AS_IS | UNORDERED); }
    public static <T> Collector<T, ?, List<T>> toUnmodifiableList() { return collectingAndThen(Collectors.<T>toList(), all -> List.<T>copyOf(all)); }
    public static <T> Collector<T, ?, Set<T>> toUnmodifiableSet() { return collectingAndThen(Collectors.<T>toSet(), all -> Set.<T>copyOf(all)); }

    public static Collector<CharSequence, ?, String> joining() {
        return Collectors.<CharSequence, StringBuilder, String>make(() -> new StringBuilder(), (text, part) -> text.append(part), (a, b) -> a.append(b), text -> text.toString(), 0);
    }
    public static Collector<CharSequence, ?, String> joining(CharSequence between) { return joining(between, "", ""); }

    public static Collector<CharSequence, ?, String> joining(CharSequence between, CharSequence prefix, CharSequence suffix) {
        return Collectors.<CharSequence, StringJoiner, String>make(() -> new StringJoiner(between, prefix, suffix), (text, part) -> text.add(part),
                (a, b) -> a.merge(b), text -> text.toString(), 0);
    }

    public static <T, A, R, RR> Collector<T, A, RR> collectingAndThen(Collector<T, A, R> first, Function<R, RR> finish) {
        return new Collectors$CollectorImpl<T, A, RR>(first.supplier(), first.accumulator(), first.combiner(), first.finisher().<RR>andThen(finish),
                Collectors$CollectorImpl.traitsOf(first) & ~AS_IS);
    }

    public static <T, U, A, R> Collector<T, ?, R> mapping(Function<? super T, ? extends U> f, Collector<? super U, A, R> next) {
        BiConsumer<A, ? super U> add = next.accumulator();
        return Collectors.<T, A, R>feeding(next, (box, element) -> add.accept(box, f.apply(element)));
    }

    public static <T, U, A, R> Collector<T, ?, R> flatMapping(Function<? super T, ? extends Stream<? extends U>> f, Collector<? super U, A, R> next) {
        BiConsumer<A, ? super U> add = next.accumulator();
        return Collectors.<T, A, R>feeding(next, (box, element) -> {
            try (Stream<U> parts = (Stream<U>) f.apply(element)) {
                if (parts != null) parts.sequential().forEach(part -> add.accept(box, part));
            }
        });
    }

    public static <T, A, R> Collector<T, ?, R> filtering(Predicate<? super T> wanted, Collector<? super T, A, R> next) {
        BiConsumer<A, ? super T> add = next.accumulator();
        return Collectors.<T, A, R>feeding(next, (box, element) -> {
            if (wanted.test(element)) add.accept(box, element);
        });
    }

    public static <T, R1, R2, R> Collector<T, ?, R> teeing(Collector<? super T, ?, R1> first, Collector<? super T, ?, R2> second, BiFunction<? super R1, ? super R2, R> merge) {
        Collector<T, Object, R1> a = Collectors.<T, R1>loose(first);
        Collector<T, Object, R2> b = Collectors.<T, R2>loose(second);
        return Collectors.<T, Object[], R>make(() -> new Object[] {a.supplier().get(), b.supplier().get()}, (boxes, element) -> {
            a.accumulator().accept(boxes[0], element);
            b.accumulator().accept(boxes[1], element);
        }, (left, right) -> new Object[] {a.combiner().apply(left[0], right[0]), b.combiner().apply(left[1], right[1])},
                boxes -> merge.apply(a.finisher().apply(boxes[0]), b.finisher().apply(boxes[1])), 0);
    }

    //#if Library.CountingSums
    public static <T> Collector<T, ?, Long> counting() { return Collectors.<T>summingLong(element -> 1L); }
    //#else
    public static <T> Collector<T, ?, Long> counting() { return Collectors.<T, Long>reducing(0L, element -> 1L, (a, b) -> a + b); }
    //#endif

    public static <T> Collector<T, ?, Integer> summingInt(ToIntFunction<? super T> f) {
        return Collectors.<T, int[], Integer>make(() -> new int[1], (sum, element) -> sum[0] += f.applyAsInt(element),
                (a, b) -> new int[] {a[0] + b[0]}, sum -> sum[0], 0);
    }

    public static <T> Collector<T, ?, Long> summingLong(ToLongFunction<? super T> f) {
        return Collectors.<T, long[], Long>make(() -> new long[1], (sum, element) -> sum[0] += f.applyAsLong(element),
                (a, b) -> new long[] {a[0] + b[0]}, sum -> sum[0], 0);
    }

    public static <T> Collector<T, ?, IntSummaryStatistics> summarizingInt(ToIntFunction<? super T> f) {
        return Collectors.<T, IntSummaryStatistics, IntSummaryStatistics>make(() -> new IntSummaryStatistics(), (all, element) -> all.accept(f.applyAsInt(element)), (a, b) -> {
            a.combine(b);
            return a;
        }, null, AS_IS);
    }

    public static <T> Collector<T, ?, LongSummaryStatistics> summarizingLong(ToLongFunction<? super T> f) {
        return Collectors.<T, LongSummaryStatistics, LongSummaryStatistics>make(() -> new LongSummaryStatistics(), (all, element) -> all.accept(f.applyAsLong(element)), (a, b) -> {
            a.combine(b);
            return a;
        }, null, AS_IS);
    }

    public static <T> Collector<T, ?, DoubleSummaryStatistics> summarizingDouble(ToDoubleFunction<? super T> f) {
        return Collectors.<T, DoubleSummaryStatistics, DoubleSummaryStatistics>make(() -> new DoubleSummaryStatistics(), (all, element) -> all.accept(f.applyAsDouble(element)), (a, b) -> {
            a.combine(b);
            return a;
        }, null, AS_IS);
    }

    public static <T> Collector<T, ?, Double> summingDouble(ToDoubleFunction<? super T> f) {
        return Collectors.<T, double[], Double>make(() -> new double[3], (sums, element) -> add(sums, f.applyAsDouble(element)), (a, b) -> add(a, total(b)), sums -> total(sums), 0);
    }

    public static <T> Collector<T, ?, Double> averagingDouble(ToDoubleFunction<? super T> f) {
        return Collectors.<T, double[], Double>make(() -> new double[4], (sums, element) -> add(sums, f.applyAsDouble(element))[3]++, (a, b) -> {
            add(a, total(b))[3] += b[3];
            return a;
        }, sums -> sums[3] == 0 ? 0.0 : total(sums) / sums[3], 0);
    }

    /** The array starts with a sum, what rounding has added to it, and the plain sum, as in DoubleSummaryStatistics. */
    private static double[] add(double[] sums, double value) {
        double corrected = value - sums[1], sum = sums[0] + corrected;
        sums[1] = sum - sums[0] - corrected;
        sums[0] = sum;
        sums[2] += value;
        return sums;
    }

    private static double total(double[] sums) { return Double.isInfinite(sums[2]) ? sums[2] : sums[0] - sums[1]; }

    public static <T> Collector<T, ?, Double> averagingInt(ToIntFunction<? super T> f) {
        return Collectors.<T>averaging((sumAndCount, element) -> count(sumAndCount, f.applyAsInt(element)));
    }

    public static <T> Collector<T, ?, Double> averagingLong(ToLongFunction<? super T> f) {
        return Collectors.<T>averaging((sumAndCount, element) -> count(sumAndCount, f.applyAsLong(element)));
    }

    private static void count(long[] sumAndCount, long value) {
        sumAndCount[0] += value;
        sumAndCount[1]++;
    }

    private static <T> Collector<T, ?, Double> averaging(BiConsumer<long[], T> add) {
        return Collectors.<T, long[], Double>make(() -> new long[2], add, (a, b) -> new long[] {a[0] + b[0], a[1] + b[1]},
                sumAndCount -> sumAndCount[1] == 0 ? 0.0 : (double) sumAndCount[0] / sumAndCount[1], 0);
    }

    public static <T> Collector<T, ?, Optional<T>> minBy(Comparator<? super T> order) { return Collectors.<T>reducing(BinaryOperator.<T>minBy(order)); }
    public static <T> Collector<T, ?, Optional<T>> maxBy(Comparator<? super T> order) { return Collectors.<T>reducing(BinaryOperator.<T>maxBy(order)); }
    public static <T> Collector<T, ?, T> reducing(T identity, BinaryOperator<T> combine) { return Collectors.<T, T>reducing(identity, element -> element, combine); }

    public static <T> Collector<T, ?, Optional<T>> reducing(BinaryOperator<T> combine) {
        final class OptionalBox {
            T value;
            boolean present;

            OptionalBox with(T element) {
                value = present ? combine.apply(value, element) : element;
                present = true;
                return this;
            }
        }
        return Collectors.<T, OptionalBox, Optional<T>>make(() -> new OptionalBox(), (box, element) -> box.with(element),
                (a, b) -> b.present ? a.with(b.value) : a, box -> Optional.<T>ofNullable(box.value), 0);
    }

    public static <T, U> Collector<T, ?, U> reducing(U identity, Function<? super T, ? extends U> f, BinaryOperator<U> combine) {
        return Collectors.<T, Object[], U>make(() -> new Object[] {identity}, (box, element) -> box[0] = combine.apply((U) box[0], f.apply(element)),
                (a, b) -> new Object[] {combine.apply((U) a[0], (U) b[0])}, box -> (U) box[0], 0);
    }

    public static <T, K> Collector<T, ?, Map<K, List<T>>> groupingBy(Function<? super T, ? extends K> key) {
        return Collectors.<T, K, Object, List<T>>groupingBy(key, Collectors.<T, List<T>>loose(Collectors.<T>toList()));
    }

    public static <T, K, A, D> Collector<T, ?, Map<K, D>> groupingBy(Function<? super T, ? extends K> key, Collector<? super T, A, D> each) {
        return Collectors.<T, K, D, A, Map<K, D>>groupingBy(key, () -> new HashMap<K, D>(), each);
    }

    public static <T, K, D, A, M extends Map<K, D>> Collector<T, ?, M> groupingBy(Function<? super T, ? extends K> key, Supplier<M> maker, Collector<? super T, A, D> each) {
        return Collectors.<T, K, D, M>grouping(key, maker, Collectors.<T, D>loose(each), 0);
    }

    private static <T> BiConsumer<Object, T> locking(BiConsumer<Object, T> add) {
        return (group, element) -> {
            synchronized (group) { add.accept(group, element); }
        };
    }

    private static <T, K, D, M extends Map<K, D>> Collector<T, ?, M> grouping(Function<? super T, ? extends K> key, Supplier<M> maker, Collector<T, Object, D> each, int traits) {
        Supplier<Object> start = each.supplier();
        boolean asIs = (Collectors$CollectorImpl.traitsOf(each) & AS_IS) != 0;
        BiConsumer<Object, T> add = traits == 0 ? each.accumulator() : Collectors.<T>locking(each.accumulator());
        return Collectors.<T, Map<K, Object>, M>make((Supplier<Map<K, Object>>) maker, (groups, element) -> {
            K name = key.apply(element);
            if (name == null) throw new NullPointerException("element cannot be mapped to a null key");
            add.accept(groups.computeIfAbsent(name, unused -> start.get()), element);
        }, Collectors.<K, Object, Map<K, Object>>merging(each.combiner()), asIs ? null : groups -> {
            groups.replaceAll((name, box) -> each.finisher().apply(box));
            return (M) groups;
        }, asIs ? traits | AS_IS : traits);
    }

    public static <T> Collector<T, ?, Map<Boolean, List<T>>> partitioningBy(Predicate<? super T> test) {
        return Collectors.<T, List<T>, Object>partitioningBy(test, Collectors.<T, List<T>>loose(Collectors.<T>toList()));
    }

    public static <T, D, A> Collector<T, ?, Map<Boolean, D>> partitioningBy(Predicate<? super T> test, Collector<? super T, A, D> each) {
        BiConsumer<A, ? super T> add = each.accumulator();
        return Collectors.<T, Collectors$Partition<A>, Map<Boolean, D>>make(() -> new Collectors$Partition<A>(each.supplier().get(), each.supplier().get()),
                (halves, element) -> add.accept(test.test(element) ? halves.forTrue : halves.forFalse, element),
                (a, b) -> new Collectors$Partition<A>(each.combiner().apply(a.forTrue, b.forTrue), each.combiner().apply(a.forFalse, b.forFalse)),
                halves -> new Collectors$Partition<D>(each.finisher().apply(halves.forTrue), each.finisher().apply(halves.forFalse)),
                Collectors$CollectorImpl.traitsOf(each) & AS_IS);
    }

    public static <T, K, U> Collector<T, ?, Map<K, U>> toMap(Function<? super T, ? extends K> key, Function<? super T, ? extends U> value) {
        return Collectors.<T, K, U, Map<K, U>>toDistinctKeys(key, value, () -> new HashMap<K, U>(), AS_IS);
    }

    private static <T, K, U, M extends Map<K, U>> Collector<T, ?, M> toDistinctKeys(Function<? super T, ? extends K> key, Function<? super T, ? extends U> value, Supplier<M> maker, int traits) {
        return Collectors.<T, M, M>make(maker, (map, element) -> putNew(map, key.apply(element), value.apply(element)), (left, right) -> {
            for (Map.Entry<K, U> entry : right.entrySet()) putNew(left, entry.getKey(), entry.getValue());
            return left;
        }, null, traits);
    }

    private static <K, U> void putNew(Map<K, U> map, K key, U value) {
        //#if Library.DuplicateKeyNamed
        U present = map.putIfAbsent(key, Objects.<U>requireNonNull(value));
        if (present != null) throw new IllegalStateException("Duplicate key " + key + " (attempted merging values " + present + " and " + value + ")");
        //#else
        map.merge(key, value, (present, added) -> { throw new IllegalStateException("Duplicate key " + present); });
        //#endif
    }

    public static <T, K, U> Collector<T, ?, Map<K, U>> toMap(Function<? super T, ? extends K> key, Function<? super T, ? extends U> value, BinaryOperator<U> merge) {
        return Collectors.<T, K, U, Map<K, U>>toMap(key, value, merge, () -> new HashMap<K, U>());
    }

    public static <T, K, U, M extends Map<K, U>> Collector<T, ?, M> toMap(Function<? super T, ? extends K> key, Function<? super T, ? extends U> value, BinaryOperator<U> merge, Supplier<M> maker) {
        return Collectors.<T, K, U, M>mapOf(key, value, merge, maker, AS_IS);
    }

    private static <T, K, U, M extends Map<K, U>> Collector<T, ?, M> mapOf(Function<? super T, ? extends K> key, Function<? super T, ? extends U> value, BinaryOperator<U> merge, Supplier<M> maker, int traits) {
        return Collectors.<T, M, M>make(maker, (map, element) -> map.merge(key.apply(element), value.apply(element), merge), Collectors.<K, U, M>merging(merge), null, traits);
    }

    public static <T, K, U> Collector<T, ?, Map<K, U>> toUnmodifiableMap(Function<? super T, ? extends K> key, Function<? super T, ? extends U> value) {
        return collectingAndThen(Collectors.<T, K, U>toMap(key, value), map -> Map.<K, U>copyOf(map));
    }

    public static <T, K, U> Collector<T, ?, ConcurrentMap<K, U>> toConcurrentMap(Function<? super T, ? extends K> key, Function<? super T, ? extends U> value) {
        return Collectors.<T, K, U, ConcurrentMap<K, U>>toDistinctKeys(key, value, () -> new ConcurrentHashMap<K, U>(), AS_IS | CONCURRENT | UNORDERED);
    }

    public static <T, K, U> Collector<T, ?, ConcurrentMap<K, U>> toConcurrentMap(Function<? super T, ? extends K> key, Function<? super T, ? extends U> value, BinaryOperator<U> merge) {
        return Collectors.<T, K, U, ConcurrentMap<K, U>>toConcurrentMap(key, value, merge, () -> new ConcurrentHashMap<K, U>());
    }

    public static <T, K> Collector<T, ?, ConcurrentMap<K, List<T>>> groupingByConcurrent(Function<? super T, ? extends K> key) {
        return Collectors.<T, K, Object, List<T>>groupingByConcurrent(key, Collectors.<T, List<T>>loose(Collectors.<T>toList()));
    }

    public static <T, K, A, D> Collector<T, ?, ConcurrentMap<K, D>> groupingByConcurrent(Function<? super T, ? extends K> key, Collector<? super T, A, D> each) {
        return Collectors.<T, K, A, D, ConcurrentMap<K, D>>groupingByConcurrent(key, () -> new ConcurrentHashMap<K, D>(), each);
    }

    public static <T, K, U> Collector<T, ?, Map<K, U>> toUnmodifiableMap(Function<? super T, ? extends K> key, Function<? super T, ? extends U> value, BinaryOperator<U> merge) {
        return collectingAndThen(Collectors.<T, K, U>toMap(key, value, merge), map -> Map.<K, U>copyOf(map));
    }

    public static <T, K, A, D, M extends ConcurrentMap<K, D>> Collector<T, ?, M> groupingByConcurrent(Function<? super T, ? extends K> key, Supplier<M> maker, Collector<? super T, A, D> each) {
        return Collectors.<T, K, D, M>grouping(key, maker, Collectors.<T, D>loose(each), CONCURRENT | UNORDERED);
    }

    public static <T, K, U, M extends ConcurrentMap<K, U>> Collector<T, ?, M> toConcurrentMap(Function<? super T, ? extends K> key, Function<? super T, ? extends U> value, BinaryOperator<U> merge, Supplier<M> maker) {
        return Collectors.<T, K, U, M>mapOf(key, value, merge, maker, AS_IS | CONCURRENT | UNORDERED);
    }
}
