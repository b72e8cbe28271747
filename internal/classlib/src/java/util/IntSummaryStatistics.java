package java.util;

import java.util.function.IntConsumer;

public class IntSummaryStatistics implements IntConsumer {
    private long count;
    private long sum;
    private int least = Integer.MAX_VALUE, greatest = Integer.MIN_VALUE;

    public void accept(int value) {
        count++;
        sum += value;
        least = Math.min(least, value);
        greatest = Math.max(greatest, value);
    }

    public void combine(IntSummaryStatistics other) {
        count += other.count;
        sum += other.sum;
        least = Math.min(least, other.least);
        greatest = Math.max(greatest, other.greatest);
    }

    public final long getCount() { return count; }
    public final long getSum() { return sum; }
    public final int getMin() { return least; }
    public final int getMax() { return greatest; }
    public final double getAverage() { return count == 0 ? 0.0 : (double) getSum() / count; }

    public String toString() {
        return String.format("IntSummaryStatistics{count=%d, sum=%d, min=%d, average=%f, max=%d}", count, getSum(), least, getAverage(), greatest);
    }
}
