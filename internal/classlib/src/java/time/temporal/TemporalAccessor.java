package java.time.temporal;

public interface TemporalAccessor {
    boolean isSupported(TemporalField field);
    long getLong(TemporalField field);

    default ValueRange range(TemporalField field) {
        if (!(field instanceof ChronoField)) return field.rangeRefinedBy(this);
        if (!isSupported(field)) throw new UnsupportedTemporalTypeException("Unsupported field: " + field);
        return field.range();
    }

    default int get(TemporalField field) {
        long value = getLong(field);
        if (!field.range().isIntValue()) throw new UnsupportedTemporalTypeException("Invalid field '" + field + "' for get() method, use getLong() instead");
        return (int) value;
    }

    default <R> R query(TemporalQuery<R> query) { return query == TemporalQueries.zoneId() || query == TemporalQueries.precision() ? null : query.queryFrom(this); }
}
