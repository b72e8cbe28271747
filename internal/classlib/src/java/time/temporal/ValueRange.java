package java.time.temporal;

import java.time.DateTimeException;

public final class ValueRange implements java.io.Serializable {
    private final long minSmallest, minLargest, maxSmallest, maxLargest;

    private ValueRange(long minSmallest, long minLargest, long maxSmallest, long maxLargest) {
        this.minSmallest = minSmallest;
        this.minLargest = minLargest;
        this.maxSmallest = maxSmallest;
        this.maxLargest = maxLargest;
    }

    public static ValueRange of(long min, long max) {
        if (min > max) throw new IllegalArgumentException("Minimum value must be less than maximum value");
        return of(min, min, max, max);
    }

    public static ValueRange of(long min, long maxSmallest, long maxLargest) { return of(min, min, maxSmallest, maxLargest); }
    public static ValueRange of(long minSmallest, long minLargest, long maxSmallest, long maxLargest) { return new ValueRange(minSmallest, minLargest, maxSmallest, maxLargest); }

    public long getMinimum() { return minSmallest; }
    public long getLargestMinimum() { return minLargest; }
    public long getSmallestMaximum() { return maxSmallest; }
    public long getMaximum() { return maxLargest; }
    public boolean isFixed() { return minSmallest == minLargest && maxSmallest == maxLargest; }
    public boolean isIntValue() { return minSmallest >= Integer.MIN_VALUE && maxLargest <= Integer.MAX_VALUE; }
    public boolean isValidValue(long value) { return value >= minSmallest && value <= maxLargest; }
    public boolean isValidIntValue(long value) { return isIntValue() && isValidValue(value); }

    private long require(boolean valid, long value, TemporalField field) {
        if (valid) return value;
        throw new DateTimeException("Invalid value" + (field == null ? "" : " for " + field) + " (valid values " + this + "): " + value);
    }

    public long checkValidValue(long value, TemporalField field) { return require(isValidValue(value), value, field); }
    public int checkValidIntValue(long value, TemporalField field) { return (int) require(isValidIntValue(value), value, field); }
    public boolean equals(Object other) { return other instanceof ValueRange && toString().equals(other.toString()); }
    public int hashCode() { return toString().hashCode(); }

    public String toString() {
        return minSmallest + (minSmallest == minLargest ? "" : "/" + minLargest) + " - " + maxSmallest + (maxSmallest == maxLargest ? "" : "/" + maxLargest);
    }
}
