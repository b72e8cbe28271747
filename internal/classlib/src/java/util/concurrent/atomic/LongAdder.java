package java.util.concurrent.atomic;

import java.io.Serializable;

public class LongAdder extends Number implements Serializable {
    private long total;
    /** Only for the footprint: the JDK's cells, which it makes under contention. */
    private long cells;

    public synchronized void add(long change) { total += change; }
    public synchronized void increment() { total++; }
    public synchronized void decrement() { total--; }
    public synchronized void reset() { total = 0; }
    public long sum() { return total; }
    public String toString() { return String.valueOf(total); }

    public synchronized long sumThenReset() {
        long sum = total;
        total = 0;
        return sum;
    }

    public int intValue() { return (int) total; }
    public long longValue() { return total; }
    public float floatValue() { return total; }
    public double doubleValue() { return total; }
}
