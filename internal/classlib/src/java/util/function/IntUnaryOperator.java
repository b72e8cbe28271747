package java.util.function;

import java.util.Objects;

public interface IntUnaryOperator {
    int applyAsInt(int value);

    default IntUnaryOperator compose(IntUnaryOperator inner) {
        Objects.requireNonNull(inner);
        return value -> applyAsInt(inner.applyAsInt(value));
    }

    default IntUnaryOperator andThen(IntUnaryOperator outer) {
        Objects.requireNonNull(outer);
        return value -> outer.applyAsInt(applyAsInt(value));
    }

    static IntUnaryOperator identity() {
        return value -> value;
    }
}
