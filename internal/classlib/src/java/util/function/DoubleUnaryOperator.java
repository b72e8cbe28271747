package java.util.function;

public interface DoubleUnaryOperator {
    double applyAsDouble(double value);

    default DoubleUnaryOperator compose(DoubleUnaryOperator inner) {
        return value -> applyAsDouble(inner.applyAsDouble(value));
    }

    default DoubleUnaryOperator andThen(DoubleUnaryOperator outer) {
        return value -> outer.applyAsDouble(applyAsDouble(value));
    }

    static DoubleUnaryOperator identity() {
        return value -> value;
    }
}
