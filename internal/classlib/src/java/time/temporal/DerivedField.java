package java.time.temporal;

import java.time.LocalDate;
import java.util.function.ToLongFunction;

/** A field of a date that follows from the others, such as its week or its quarter. */
record DerivedField(String name, TemporalUnit getBaseUnit, TemporalUnit getRangeUnit, ValueRange range, ToLongFunction<LocalDate> reader) implements TemporalField {
    public boolean isDateBased() { return true; }
    public boolean isTimeBased() { return false; }
    public boolean isSupportedBy(TemporalAccessor time) { return time.isSupported(ChronoField.EPOCH_DAY) || isMonthly() && time.isSupported(ChronoField.MONTH_OF_YEAR); }

    private boolean isMonthly() { return getBaseUnit == IsoFields.QUARTER_YEARS; }

    public long getFrom(TemporalAccessor time) {
        if (!isSupportedBy(time)) throw new UnsupportedTemporalTypeException("Unsupported field: " + this);
        return reader.applyAsLong(isMonthly() ? LocalDate.of(2000, time.get(ChronoField.MONTH_OF_YEAR), 1) : LocalDate.from(time));
    }

    public ValueRange rangeRefinedBy(TemporalAccessor time) {
        if (range.isFixed()) return range;
        return ValueRange.of(extreme(LocalDate.from(time), -1), extreme(LocalDate.from(time), 1));
    }

    /** Goes day by day until the field starts again. */
    private long extreme(LocalDate date, int step) {
        while ((getFrom(date.plusDays(step)) - getFrom(date)) * step >= 0) date = date.plusDays(step);
        return getFrom(date);
    }

    public <R extends Temporal> R adjustInto(R time, long value) {
        if (getRangeUnit == ChronoUnit.FOREVER) throw heaptest.VM.notSimulated("changing the week-based year of a date");
        return (R) time.plus(range.checkValidValue(value, this) - getFrom(time), getBaseUnit);
    }

    public boolean equals(Object other) { return other instanceof DerivedField that && name.equals(that.name); }
    public int hashCode() { return name.hashCode(); }
    public String toString() { return name; }
}
