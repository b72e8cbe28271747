package java.util.concurrent;

import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;

/** Its defaults try again until no other thread has come between their reading and their writing. */
public interface ConcurrentMap<K, V> extends Map<K, V> {
    private boolean settle(K key, V old, V value) {
        return old == null ? value == null || putIfAbsent(key, value) == null : value == null ? remove(key, old) : replace(key, old, value);
    }

    default V getOrDefault(Object key, V fallback) {
        V value = get(key);
        return value == null ? fallback : value;
    }

    default void replaceAll(BiFunction<? super K, ? super V, ? extends V> change) {
        Objects.requireNonNull(change);
        forEach((key, old) -> {
            while (old != null && !replace(key, old, change.apply(key, old))) old = get(key);
        });
    }

    default V computeIfAbsent(K key, Function<? super K, ? extends V> maker) {
        Objects.requireNonNull(maker);
        V value = get(key);
        if (value != null || (value = maker.apply(key)) == null) return value;
        V rival = putIfAbsent(key, value);
        return rival == null ? value : rival;
    }

    default V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> change) {
        Objects.requireNonNull(change);
        for (V old; (old = get(key)) != null; ) {
            V value = change.apply(key, old);
            if (settle(key, old, value)) return value;
        }
        return null;
    }

    default V compute(K key, BiFunction<? super K, ? super V, ? extends V> change) {
        while (true) {
            V old = get(key), value = change.apply(key, old);
            if (settle(key, old, value)) return value;
        }
    }

    default V merge(K key, V given, BiFunction<? super V, ? super V, ? extends V> combine) {
        if (given == null || combine == null) throw new NullPointerException();
        while (true) {
            V old = get(key), value = old == null ? given : combine.apply(old, given);
            if (settle(key, old, value)) return value;
        }
    }
}
