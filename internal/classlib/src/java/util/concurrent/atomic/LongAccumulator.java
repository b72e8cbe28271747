package java.util.concurrent.atomic;

import java.io.Serializable;
import java.util.function.LongBinaryOperator;

public class LongAccumulator extends Number implements Serializable {
    private final LongBinaryOperator combine;
    private final long identity;
    private long value;

    public LongAccumulator(LongBinaryOperator combine, long identity) {
        this.combine = combine;
        this.identity = value = identity;
    }

    public synchronized void accumulate(long operand) { value = combine.applyAsLong(value, operand); }
    public synchronized void reset() { value = identity; }
    public long get() { return value; }
    public String toString() { return String.valueOf(value); }

    public int intValue() { return (int) value; }
    public long longValue() { return value; }
    public float floatValue() { return value; }
    public double doubleValue() { return value; }
}
