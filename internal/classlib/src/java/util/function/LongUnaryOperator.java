package java.util.function;

public interface LongUnaryOperator {
    long applyAsLong(long value);

    default LongUnaryOperator compose(LongUnaryOperator inner) {
        return value -> applyAsLong(inner.applyAsLong(value));
    }

    default LongUnaryOperator andThen(LongUnaryOperator outer) {
        return value -> outer.applyAsLong(applyAsLong(value));
    }

    static LongUnaryOperator identity() {
        return value -> value;
    }
}
