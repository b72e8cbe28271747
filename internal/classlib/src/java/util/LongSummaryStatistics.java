package java.util;

import java.util.function.LongConsumer;

public class LongSummaryStatistics implements LongConsumer {
    private long count;
    private long sum;
    private long least = Long.MAX_VALUE, greatest = Long.MIN_VALUE;

    public void accept(long value) {
        count++;
        sum += value;
        least = Math.min(least, value);
        greatest = Math.max(greatest, value);
    }

    public void combine(LongSummaryStatistics other) {
        count += other.count;
        sum += other.sum;
        least = Math.min(least, other.least);
        greatest = Math.max(greatest, other.greatest);
    }

    public final long getCount() { return count; }
    public final long getSum() { return sum; }
    public final long getMin() { return least; }
    public final long getMax() { return greatest; }
    public final double getAverage() { return count == 0 ? 0.0 : (double) getSum() / count; }

    public String toString() {
        return String.format("LongSummaryStatistics{count=%d, sum=%d, min=%d, average=%f, max=%d}", count, getSum(), least, getAverage(), greatest);
    }

    public void accept(int value) { accept((long) value); }
}
