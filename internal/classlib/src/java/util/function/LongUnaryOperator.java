package java.util.function;

import java.util.Objects;

public interface LongUnaryOperator {
    long applyAsLong(long value);

    default LongUnaryOperator compose(LongUnaryOperator inner) {
        Objects.requireNonNull(inner);
        return value -> applyAsLong(inner.applyAsLong(value));
    }

    default LongUnaryOperator andThen(LongUnaryOperator outer) {
        Objects.requireNonNull(outer);
        return value -> outer.applyAsLong(applyAsLong(value));
    }

    static LongUnaryOperator identity() {
        return value -> value;
    }
}
