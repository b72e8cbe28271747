package java.util;

import java.util.function.DoubleConsumer;

public class DoubleSummaryStatistics implements DoubleConsumer {
    private long count;
    private double sum;
    /** What rounding has added to the sum, by Kahan's method, and the plain sum, which keeps infinities. */
    private double excess, plainSum;
    private double least = Double.POSITIVE_INFINITY, greatest = Double.NEGATIVE_INFINITY;

    public void accept(double value) {
        count++;
        add(value);
        least = Math.min(least, value);
        greatest = Math.max(greatest, value);
    }

    private void add(double value) {
        double corrected = value - excess, total = sum + corrected;
        excess = total - sum - corrected;
        sum = total;
        plainSum += value;
    }

    public void combine(DoubleSummaryStatistics other) {
        count += other.count;
        add(other.getSum());
        least = Math.min(least, other.least);
        greatest = Math.max(greatest, other.greatest);
    }

    public final long getCount() { return count; }
    public final double getSum() { return Double.isInfinite(plainSum) ? plainSum : sum - excess; }
    public final double getMin() { return least; }
    public final double getMax() { return greatest; }
    public final double getAverage() { return count == 0 ? 0.0 : getSum() / count; }

    public String toString() {
        return String.format("DoubleSummaryStatistics{count=%d, sum=%f, min=%f, average=%f, max=%f}", count, getSum(), least, getAverage(), greatest);
    }
}
