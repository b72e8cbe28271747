package java.time.temporal;

import static java.time.temporal.ChronoUnit.*;

import java.time.Year;

public enum ChronoField implements TemporalField {
    NANO_OF_SECOND(NANOS, SECONDS), NANO_OF_DAY(NANOS, DAYS), MICRO_OF_SECOND(MICROS, SECONDS), MICRO_OF_DAY(MICROS, DAYS),
    MILLI_OF_SECOND(MILLIS, SECONDS), MILLI_OF_DAY(MILLIS, DAYS), SECOND_OF_MINUTE(SECONDS, MINUTES), SECOND_OF_DAY(SECONDS, DAYS),
    MINUTE_OF_HOUR(MINUTES, HOURS), MINUTE_OF_DAY(MINUTES, DAYS), HOUR_OF_AMPM(HOURS, HALF_DAYS), CLOCK_HOUR_OF_AMPM(HOURS, HALF_DAYS),
    HOUR_OF_DAY(HOURS, DAYS), CLOCK_HOUR_OF_DAY(HOURS, DAYS), AMPM_OF_DAY(HALF_DAYS, DAYS),
    DAY_OF_WEEK(DAYS, WEEKS), ALIGNED_DAY_OF_WEEK_IN_MONTH(DAYS, WEEKS), ALIGNED_DAY_OF_WEEK_IN_YEAR(DAYS, WEEKS), DAY_OF_MONTH(DAYS, MONTHS),
    DAY_OF_YEAR(DAYS, YEARS), EPOCH_DAY(DAYS, FOREVER), ALIGNED_WEEK_OF_MONTH(WEEKS, MONTHS), ALIGNED_WEEK_OF_YEAR(WEEKS, YEARS),
    MONTH_OF_YEAR(MONTHS, YEARS), PROLEPTIC_MONTH(MONTHS, FOREVER), YEAR_OF_ERA(YEARS, FOREVER), YEAR(YEARS, FOREVER), ERA(ERAS, FOREVER),
    INSTANT_SECONDS(SECONDS, FOREVER), OFFSET_SECONDS(SECONDS, FOREVER);

    private final ChronoUnit baseUnit, rangeUnit;
    private ValueRange range;

    ChronoField(ChronoUnit baseUnit, ChronoUnit rangeUnit) {
        this.baseUnit = baseUnit;
        this.rangeUnit = rangeUnit;
    }

    public ValueRange range() { return range != null ? range : (range = findRange()); }

    private ValueRange findRange() {
        return switch (this) {
            case DAY_OF_WEEK, ALIGNED_DAY_OF_WEEK_IN_MONTH, ALIGNED_DAY_OF_WEEK_IN_YEAR -> ValueRange.of(1, 7);
            case CLOCK_HOUR_OF_AMPM, MONTH_OF_YEAR -> ValueRange.of(1, 12);
            case CLOCK_HOUR_OF_DAY -> ValueRange.of(1, 24);
            case DAY_OF_MONTH -> ValueRange.of(1, 28, 31);
            case DAY_OF_YEAR -> ValueRange.of(1, 365, 366);
            case EPOCH_DAY -> ValueRange.of(heaptest.Dates.FIRST_DAY, heaptest.Dates.LAST_DAY);
            case ALIGNED_WEEK_OF_MONTH -> ValueRange.of(1, 4, 5);
            case ALIGNED_WEEK_OF_YEAR -> ValueRange.of(1, 53);
            case PROLEPTIC_MONTH -> ValueRange.of(Year.MIN_VALUE * 12L, Year.MAX_VALUE * 12L + 11);
            case YEAR_OF_ERA -> ValueRange.of(1, Year.MAX_VALUE, Year.MAX_VALUE + 1);
            case YEAR -> ValueRange.of(Year.MIN_VALUE, Year.MAX_VALUE);
            case ERA -> ValueRange.of(0, 1);
            case INSTANT_SECONDS -> ValueRange.of(Long.MIN_VALUE, Long.MAX_VALUE);
            case OFFSET_SECONDS -> ValueRange.of(-64_800, 64_800);
            default -> ValueRange.of(0, rangeUnit.nanos / baseUnit.nanos - 1);
        };
    }

    public TemporalUnit getBaseUnit() { return baseUnit; }
    public TemporalUnit getRangeUnit() { return rangeUnit; }
    public boolean isDateBased() { return compareTo(DAY_OF_WEEK) >= 0 && compareTo(ERA) <= 0; }
    public boolean isTimeBased() { return compareTo(DAY_OF_WEEK) < 0; }
    public long checkValidValue(long value) { return range().checkValidValue(value, this); }
    public int checkValidIntValue(long value) { return range().checkValidIntValue(value, this); }
    public boolean isSupportedBy(TemporalAccessor time) { return time.isSupported(this); }
    public ValueRange rangeRefinedBy(TemporalAccessor time) { return time.range(this); }
    public long getFrom(TemporalAccessor time) { return time.getLong(this); }
    public <R extends Temporal> R adjustInto(R time, long value) { return (R) time.with(this, value); }
    public String toString() { return capitalised(name()).replace("Ampm", "AmPm"); }

    /** The value of a field of time, at so many nanoseconds into a day. */
    long ofDay(long nanos) {
        long value = nanos % rangeUnit.nanos / baseUnit.nanos;
        return value == 0 && range().getMinimum() == 1 ? range().getMaximum() : value;
    }

    /** The nanoseconds into a day, once this field of time has changed. A fraction of a second replaces the whole fraction. */
    long intoDay(long nanos, long value) {
        long kept = baseUnit.compareTo(SECONDS) < 0 ? 0 : nanos % baseUnit.nanos;
        return nanos - nanos % rangeUnit.nanos + value * baseUnit.nanos % rangeUnit.nanos + kept;
    }
}
