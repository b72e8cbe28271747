package java.util.concurrent.atomic;

import java.io.Serializable;

public class DoubleAdder extends Number implements Serializable {
    private double total;
    /** Only for the footprint: the JDK's cells, which it makes under contention. */
    private long cells;

    public synchronized void add(double change) { total += change; }
    public synchronized void reset() { total = 0; }
    public double sum() { return total; }
    public String toString() { return String.valueOf(total); }

    public synchronized double sumThenReset() {
        double sum = total;
        total = 0;
        return sum;
    }

    public int intValue() { return (int) total; }
    public long longValue() { return (long) total; }
    public float floatValue() { return (float) total; }
    public double doubleValue() { return total; }
}
