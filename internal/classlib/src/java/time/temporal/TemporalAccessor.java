package java.time.temporal;

public interface TemporalAccessor extends heaptest.Moment {
    /** Its fields, as seconds since 1970 in UTC, which is the simulated host's zone. */
    long wallSecond();

    /** The nanoseconds past wallSecond. */
    int wallNano();

    default long wallMillis() { return wallSecond() * 1000 + wallNano() / 1_000_000; }

    /** The zone whose clocks it shows, or null. */
    default java.time.ZoneId wallZone() { return null; }

    /** Its place on the time line, which differs from wallSecond by its zone's offset. */
    default long lineSecond() { return wallSecond(); }

    default boolean isSupported(TemporalField field) { return field.isSupportedBy(this); }

    default long getLong(TemporalField field) { return field.getFrom(this); }

    default int get(TemporalField field) {
        if (field == ChronoField.EPOCH_DAY || field == ChronoField.NANO_OF_DAY) {
            throw new UnsupportedTemporalTypeException("Invalid field '" + field + "' for get() method, use getLong() instead");
        }
        return (int) getLong(field);
    }
}
