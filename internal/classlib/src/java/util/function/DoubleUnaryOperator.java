package java.util.function;

import java.util.Objects;

public interface DoubleUnaryOperator {
    double applyAsDouble(double value);

    default DoubleUnaryOperator compose(DoubleUnaryOperator inner) {
        Objects.requireNonNull(inner);
        return value -> applyAsDouble(inner.applyAsDouble(value));
    }

    default DoubleUnaryOperator andThen(DoubleUnaryOperator outer) {
        Objects.requireNonNull(outer);
        return value -> outer.applyAsDouble(applyAsDouble(value));
    }

    static DoubleUnaryOperator identity() {
        return value -> value;
    }
}
