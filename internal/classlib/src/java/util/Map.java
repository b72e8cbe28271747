package java.util;

import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;

public interface Map<K, V> {
    interface Entry<K, V> {
        static <K, V> Entry<K, V> copyOf(Entry<? extends K, ? extends V> source) {
            return source instanceof KeyValueHolder ? (Entry<K, V>) source : Map.<K, V>entry(source.getKey(), source.getValue());
        }

        K getKey();
        V getValue();
        V setValue(V value);

        static <K extends Comparable<? super K>, V> Comparator<Map.Entry<K, V>> comparingByKey() {
            return (a, b) -> a.getKey().compareTo(b.getKey());
        }

        static <K, V extends Comparable<? super V>> Comparator<Map.Entry<K, V>> comparingByValue() {
            return (a, b) -> a.getValue().compareTo(b.getValue());
        }

        static <K, V> Comparator<Map.Entry<K, V>> comparingByKey(Comparator<? super K> order) {
            Objects.requireNonNull(order);
            return (a, b) -> order.compare(a.getKey(), b.getKey());
        }

        static <K, V> Comparator<Map.Entry<K, V>> comparingByValue(Comparator<? super V> order) {
            Objects.requireNonNull(order);
            return (a, b) -> order.compare(a.getValue(), b.getValue());
        }
    }

    int size();
    boolean isEmpty();
    boolean containsKey(Object key);
    boolean containsValue(Object value);
    V get(Object key);
    V put(K key, V value);
    V remove(Object key);
    void putAll(Map<? extends K, ? extends V> others);
    void clear();
    Set<K> keySet();
    Collection<V> values();
    Set<Map.Entry<K, V>> entrySet();

    default V getOrDefault(Object key, V fallback) {
        V value = get(key);
        return value != null || containsKey(key) ? value : fallback;
    }

    default void forEach(BiConsumer<? super K, ? super V> action) {
        if (action == null) throw new NullPointerException();
        for (Map.Entry<K, V> entry : entrySet()) action.accept(entry.getKey(), entry.getValue());
    }

    default void replaceAll(BiFunction<? super K, ? super V, ? extends V> change) {
        if (change == null) throw new NullPointerException();
        for (Map.Entry<K, V> entry : entrySet()) entry.setValue(change.apply(entry.getKey(), entry.getValue()));
    }

    default V putIfAbsent(K key, V value) {
        V present = get(key);
        return present != null ? present : put(key, value);
    }

    default boolean remove(Object key, Object value) {
        boolean matches = containsKey(key) && Objects.equals(get(key), value);
        if (matches) remove(key);
        return matches;
    }

    default boolean replace(K key, V expected, V value) {
        boolean matches = containsKey(key) && Objects.equals(get(key), expected);
        if (matches) put(key, value);
        return matches;
    }

    default V replace(K key, V value) {
        return containsKey(key) ? put(key, value) : null;
    }

    default V computeIfAbsent(K key, Function<? super K, ? extends V> maker) {
        if (maker == null) throw new NullPointerException();
        V value = get(key);
        if (value != null) return value;
        value = maker.apply(key);
        if (value != null) put(key, value);
        return value;
    }

    default V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> change) {
        if (change == null) throw new NullPointerException();
        return get(key) == null ? null : compute(key, change);
    }

    default V compute(K key, BiFunction<? super K, ? super V, ? extends V> change) {
        if (change == null) throw new NullPointerException();
        V value = change.apply(key, get(key));
        if (value == null) remove(key);
        else put(key, value);
        return value;
    }

    default V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> combine) {
        if (value == null || combine == null) throw new NullPointerException();
        V present = get(key);
        if (present != null) value = combine.apply(present, value);
        if (value == null) remove(key);
        else put(key, value);
        return value;
    }

    static <K, V> Map.Entry<K, V> entry(K key, V value) { return new KeyValueHolder<K, V>(key, value); }

    static <K, V> Map<K, V> ofEntries(Map.Entry<? extends K, ? extends V>... entries) {
        return ImmutableCollections$AbstractImmutableMap.ofEntries(entries);
    }

    static <K, V> Map<K, V> copyOf(Map<? extends K, ? extends V> source) {
        if (source instanceof ImmutableCollections$AbstractImmutableMap) return (Map<K, V>) source;
        return ImmutableCollections$AbstractImmutableMap.ofEntries(source.entrySet().toArray(new Map.Entry[0]));
    }

    static <K, V> Map<K, V> of() { return (Map<K, V>) ImmutableCollections$MapN.EMPTY; }
    static <K, V> Map<K, V> of(K a, V p) { return new ImmutableCollections$Map1<K, V>(a, p); }
    static <K, V> Map<K, V> of(K a, V p, K b, V q) { return new ImmutableCollections$MapN<K, V>(a, p, b, q); }
    static <K, V> Map<K, V> of(K a, V p, K b, V q, K c, V r) { return new ImmutableCollections$MapN<K, V>(a, p, b, q, c, r); }

    static <K, V> Map<K, V> of(K a, V p, K b, V q, K c, V r, K d, V s) {
        return new ImmutableCollections$MapN<K, V>(a, p, b, q, c, r, d, s);
    }

    static <K, V> Map<K, V> of(K a, V p, K b, V q, K c, V r, K d, V s, K e, V t) {
        return new ImmutableCollections$MapN<K, V>(a, p, b, q, c, r, d, s, e, t);
    }

    static <K, V> Map<K, V> of(K a, V p, K b, V q, K c, V r, K d, V s, K e, V t, K f, V u) {
        return new ImmutableCollections$MapN<K, V>(a, p, b, q, c, r, d, s, e, t, f, u);
    }

    static <K, V> Map<K, V> of(K a, V p, K b, V q, K c, V r, K d, V s, K e, V t, K f, V u, K g, V v) {
        return new ImmutableCollections$MapN<K, V>(a, p, b, q, c, r, d, s, e, t, f, u, g, v);
    }

    static <K, V> Map<K, V> of(K a, V p, K b, V q, K c, V r, K d, V s, K e, V t, K f, V u, K g, V v, K h, V w) {
        return new ImmutableCollections$MapN<K, V>(a, p, b, q, c, r, d, s, e, t, f, u, g, v, h, w);
    }

    static <K, V> Map<K, V> of(K a, V p, K b, V q, K c, V r, K d, V s, K e, V t, K f, V u, K g, V v, K h, V w, K i, V x) {
        return new ImmutableCollections$MapN<K, V>(a, p, b, q, c, r, d, s, e, t, f, u, g, v, h, w, i, x);
    }

    static <K, V> Map<K, V> of(K a, V p, K b, V q, K c, V r, K d, V s, K e, V t, K f, V u, K g, V v, K h, V w, K i, V x, K j, V y) {
        return new ImmutableCollections$MapN<K, V>(a, p, b, q, c, r, d, s, e, t, f, u, g, v, h, w, i, x, j, y);
    }
}
