package java.util.function;

import java.util.Objects;

public interface Function<T, R> {
    R apply(T value);

    default <V> Function<V, R> compose(Function<? super V, ? extends T> inner) {
        Objects.requireNonNull(inner);
        return value -> apply(inner.apply(value));
    }

    default <V> Function<T, V> andThen(Function<? super R, ? extends V> outer) {
        Objects.requireNonNull(outer);
        return value -> outer.apply(apply(value));
    }

    static <T> Function<T, T> identity() {
        return value -> value;
    }
}
