package java.util.function;

public interface BiFunction<T, U, R> {
    R apply(T first, U second);

    default <V> BiFunction<T, U, V> andThen(Function<? super R, ? extends V> outer) {
        return (first, second) -> outer.apply(apply(first, second));
    }
}
