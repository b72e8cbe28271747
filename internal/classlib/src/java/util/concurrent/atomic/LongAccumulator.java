package java.util.concurrent.atomic;

import java.io.Serializable;
import java.util.function.LongBinaryOperator;

public class LongAccumulator extends Number implements Serializable {
    private final LongBinaryOperator function;
    private final long identity;
    private long base;
    // These, for contention, only take their room.
    private Object cells;
    private int cellsBusy;

    public LongAccumulator(LongBinaryOperator function, long identity) {
        this.function = function;
        this.identity = base = identity;
    }

    public synchronized void accumulate(long operand) { base = function.applyAsLong(base, operand); }
    public synchronized void reset() { base = identity; }
    public long get() { return base; }
    public String toString() { return String.valueOf(base); }

    public int intValue() { return (int) base; }
    public long longValue() { return base; }
    public float floatValue() { return base; }
    public double doubleValue() { return base; }

    public synchronized long getThenReset() {
        long result = base;
        base = identity;
        return result;
    }
}
