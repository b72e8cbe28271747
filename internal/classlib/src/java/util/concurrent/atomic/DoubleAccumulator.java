package java.util.concurrent.atomic;

import java.io.Serializable;
import java.util.function.DoubleBinaryOperator;

public class DoubleAccumulator extends Number implements Serializable {
    private final DoubleBinaryOperator function;
    private final double identity;
    private double base;
    // These, for contention, only take their room.
    private Object cells;
    private int cellsBusy;

    public DoubleAccumulator(DoubleBinaryOperator function, double identity) {
        this.function = function;
        this.identity = base = identity;
    }

    public synchronized void accumulate(double operand) { base = function.applyAsDouble(base, operand); }
    public synchronized void reset() { base = identity; }
    public double get() { return base; }
    public String toString() { return String.valueOf(base); }

    public int intValue() { return (int) base; }
    public long longValue() { return (long) base; }
    public float floatValue() { return (float) base; }
    public double doubleValue() { return base; }

    public synchronized double getThenReset() {
        double result = base;
        base = identity;
        return result;
    }
}
