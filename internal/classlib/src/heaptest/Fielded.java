package heaptest;

import java.time.DateTimeException;
import java.time.temporal.*;

/** What java.time's values share. Each says which of the standard fields it has, and other fields work for themselves. */
public interface Fielded extends TemporalAccessor {
    boolean hasField(ChronoField field);

    long readField(ChronoField field);

    default ValueRange fieldRange(ChronoField field) { return field.range(); }

    default ChronoField supported(ChronoField field) {
        if (!hasField(field)) throw new UnsupportedTemporalTypeException("Unsupported field: " + field);
        return field;
    }

    default boolean isSupported(TemporalField field) { return field instanceof ChronoField standard ? hasField(standard) : field != null && field.isSupportedBy(this); }
    default long getLong(TemporalField field) { return field instanceof ChronoField standard ? readField(supported(standard)) : field.getFrom(this); }
    default ValueRange range(TemporalField field) { return field instanceof ChronoField standard ? fieldRange(supported(standard)) : field.rangeRefinedBy(this); }

    default <R> R query(TemporalQuery<R> query) {
        if (query != TemporalQueries.precision() || !(this instanceof Temporal temporal)) return TemporalAccessor.super.query(query);
        for (ChronoUnit unit : ChronoUnit.values()) if (temporal.isSupported(unit)) return (R) unit;
        return null;
    }

    /** Throws, as the from method of a class does, unless a value has some fields. */
    static void require(String wanted, TemporalAccessor time, ChronoField... fields) {
        for (ChronoField field : fields) if (!time.isSupported(field)) throw unobtainable(wanted, time);
    }

    static DateTimeException unobtainable(String wanted, TemporalAccessor time) {
        return new DateTimeException("Unable to obtain " + wanted + " from TemporalAccessor: " + time + " of type " + time.getClass().getName());
    }
}
