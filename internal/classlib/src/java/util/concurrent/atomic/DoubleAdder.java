package java.util.concurrent.atomic;

import java.io.Serializable;

public class DoubleAdder extends Number implements Serializable {
    private long base; // the bits of the sum
    // These, for contention, only take their room.
    private Object cells;
    private int cellsBusy;

    public synchronized void add(double change) { base = Double.doubleToRawLongBits(Double.longBitsToDouble(base) + change); }
    public synchronized void reset() { base = 0; }
    public double sum() { return Double.longBitsToDouble(base); }
    public String toString() { return String.valueOf(sum()); }

    public synchronized double sumThenReset() {
        double sum = Double.longBitsToDouble(base);
        base = 0;
        return sum;
    }

    public int intValue() { return (int) sum(); }
    public long longValue() { return (long) sum(); }
    public float floatValue() { return (float) sum(); }
    public double doubleValue() { return sum(); }
}
