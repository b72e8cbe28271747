package java.util.function;

public interface IntUnaryOperator {
    int applyAsInt(int value);

    default IntUnaryOperator compose(IntUnaryOperator inner) {
        return value -> applyAsInt(inner.applyAsInt(value));
    }

    default IntUnaryOperator andThen(IntUnaryOperator outer) {
        return value -> outer.applyAsInt(applyAsInt(value));
    }

    static IntUnaryOperator identity() {
        return value -> value;
    }
}
