package java.util.concurrent;

import java.util.AbstractMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.DoubleBinaryOperator;
import java.util.function.Function;
import java.util.function.IntBinaryOperator;
import java.util.function.LongBinaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;

/** The bulk operations of a ConcurrentHashMap. They run on the calling thread, whatever the threshold. */
abstract class BulkMap<K, V> extends AbstractMap<K, V> {
    public void forEach(long parallelismThreshold, BiConsumer<? super K, ? super V> action) { forEach(action); }

    public void forEachKey(long parallelismThreshold, Consumer<? super K> action) { keySet().forEach(action); }
    public void forEachValue(long parallelismThreshold, Consumer<? super V> action) { values().forEach(action); }
    public V reduceValues(long parallelismThreshold, BiFunction<? super V, ? super V, ? extends V> combine) { return values().stream().reduce(combine::apply).orElse(null); }

    public long reduceValuesToLong(long parallelismThreshold, ToLongFunction<? super V> measure, long identity, LongBinaryOperator combine) {
        return values().stream().mapToLong(measure).reduce(identity, combine);
    }

    public <U> U search(long parallelismThreshold, BiFunction<? super K, ? super V, ? extends U> finder) {
        return entrySet().stream().<U>map(entry -> finder.apply(entry.getKey(), entry.getValue())).filter(found -> found != null).findFirst().orElse(null);
    }

    public int reduceKeysToInt(long parallelismThreshold, ToIntFunction<? super K> measure, int identity, IntBinaryOperator combine) { return keySet().stream().mapToInt(measure).reduce(identity, combine); }
    public long reduceKeysToLong(long parallelismThreshold, ToLongFunction<? super K> measure, long identity, LongBinaryOperator combine) { return keySet().stream().mapToLong(measure).reduce(identity, combine); }
    public double reduceKeysToDouble(long parallelismThreshold, ToDoubleFunction<? super K> measure, double identity, DoubleBinaryOperator combine) { return keySet().stream().mapToDouble(measure).reduce(identity, combine); }
    public <U> U reduceKeys(long parallelismThreshold, Function<? super K, ? extends U> f, BiFunction<? super U, ? super U, ? extends U> combine) {
        return keySet().stream().<U>map(f).filter(Objects::nonNull).reduce(combine::apply).orElse(null);
    }
    public <U> U searchKeys(long parallelismThreshold, Function<? super K, ? extends U> finder) { return keySet().stream().<U>map(finder).filter(Objects::nonNull).findFirst().orElse(null); }
    public int reduceValuesToInt(long parallelismThreshold, ToIntFunction<? super V> measure, int identity, IntBinaryOperator combine) { return values().stream().mapToInt(measure).reduce(identity, combine); }
    public double reduceValuesToDouble(long parallelismThreshold, ToDoubleFunction<? super V> measure, double identity, DoubleBinaryOperator combine) { return values().stream().mapToDouble(measure).reduce(identity, combine); }
    public <U> U reduceValues(long parallelismThreshold, Function<? super V, ? extends U> f, BiFunction<? super U, ? super U, ? extends U> combine) {
        return values().stream().<U>map(f).filter(Objects::nonNull).reduce(combine::apply).orElse(null);
    }
    public <U> U searchValues(long parallelismThreshold, Function<? super V, ? extends U> finder) { return values().stream().<U>map(finder).filter(Objects::nonNull).findFirst().orElse(null); }
    public int reduceEntriesToInt(long parallelismThreshold, ToIntFunction<Map.Entry<K, V>> measure, int identity, IntBinaryOperator combine) { return entrySet().stream().mapToInt(measure).reduce(identity, combine); }
    public long reduceEntriesToLong(long parallelismThreshold, ToLongFunction<Map.Entry<K, V>> measure, long identity, LongBinaryOperator combine) { return entrySet().stream().mapToLong(measure).reduce(identity, combine); }
    public double reduceEntriesToDouble(long parallelismThreshold, ToDoubleFunction<Map.Entry<K, V>> measure, double identity, DoubleBinaryOperator combine) { return entrySet().stream().mapToDouble(measure).reduce(identity, combine); }
    public <U> U reduceEntries(long parallelismThreshold, Function<Map.Entry<K, V>, ? extends U> f, BiFunction<? super U, ? super U, ? extends U> combine) {
        return entrySet().stream().<U>map(f).filter(Objects::nonNull).reduce(combine::apply).orElse(null);
    }
    public <U> U searchEntries(long parallelismThreshold, Function<Map.Entry<K, V>, ? extends U> finder) { return entrySet().stream().<U>map(finder).filter(Objects::nonNull).findFirst().orElse(null); }
    public K reduceKeys(long parallelismThreshold, BiFunction<? super K, ? super K, ? extends K> combine) { return keySet().stream().reduce(combine::apply).orElse(null); }
    public void forEachEntry(long parallelismThreshold, Consumer<? super Map.Entry<K, V>> action) { entrySet().forEach(action); }

    public <U> U reduce(long parallelismThreshold, BiFunction<? super K, ? super V, ? extends U> f, BiFunction<? super U, ? super U, ? extends U> combine) {
        return this.<U>reduceEntries(parallelismThreshold, entry -> f.apply(entry.getKey(), entry.getValue()), combine);
    }

    private static <T, U> void forEachResult(java.util.Collection<T> all, Function<? super T, ? extends U> f, Consumer<? super U> action) { all.stream().<U>map(f).filter(Objects::nonNull).forEach(action); }

    public <U> void forEachKey(long threshold, Function<? super K, ? extends U> f, Consumer<? super U> action) { BulkMap.<K, U>forEachResult(keySet(), f, action); }
    public <U> void forEachValue(long threshold, Function<? super V, ? extends U> f, Consumer<? super U> action) { BulkMap.<V, U>forEachResult(values(), f, action); }
    public <U> void forEachEntry(long threshold, Function<Map.Entry<K, V>, ? extends U> f, Consumer<? super U> action) { BulkMap.<Map.Entry<K, V>, U>forEachResult(entrySet(), f, action); }
    public <U> void forEach(long threshold, BiFunction<? super K, ? super V, ? extends U> f, Consumer<? super U> action) { this.<U>forEachEntry(threshold, e -> f.apply(e.getKey(), e.getValue()), action); }

    public Map.Entry<K, V> reduceEntries(long threshold, BiFunction<Map.Entry<K, V>, Map.Entry<K, V>, ? extends Map.Entry<K, V>> combine) { return entrySet().stream().reduce(combine::apply).orElse(null); }

    public int reduceToInt(long threshold, java.util.function.ToIntBiFunction<? super K, ? super V> measure, int identity, IntBinaryOperator combine) {
        return reduceEntriesToInt(threshold, e -> measure.applyAsInt(e.getKey(), e.getValue()), identity, combine);
    }

    public long reduceToLong(long threshold, java.util.function.ToLongBiFunction<? super K, ? super V> measure, long identity, LongBinaryOperator combine) {
        return reduceEntriesToLong(threshold, e -> measure.applyAsLong(e.getKey(), e.getValue()), identity, combine);
    }

    public double reduceToDouble(long threshold, java.util.function.ToDoubleBiFunction<? super K, ? super V> measure, double identity, DoubleBinaryOperator combine) {
        return reduceEntriesToDouble(threshold, e -> measure.applyAsDouble(e.getKey(), e.getValue()), identity, combine);
    }
}
