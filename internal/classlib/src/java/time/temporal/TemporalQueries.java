package java.time.temporal;

import java.time.*;

public final class TemporalQueries {
    private static final TemporalQuery<ZoneId> ZONE_ID = new TemporalQuery<ZoneId>() {
        public ZoneId queryFrom(TemporalAccessor time) { return time.query(this); }
    };
    private static final TemporalQuery<TemporalUnit> PRECISION = new TemporalQuery<TemporalUnit>() {
        public TemporalUnit queryFrom(TemporalAccessor time) { return time.query(this); }
    };

    private TemporalQueries() {}

    public static TemporalQuery<ZoneId> zoneId() { return ZONE_ID; }
    public static TemporalQuery<TemporalUnit> precision() { return PRECISION; }
    public static TemporalQuery<ZoneId> zone() { return TemporalQueries::zoneOf; }
    public static TemporalQuery<ZoneOffset> offset() { return time -> time.isSupported(ChronoField.OFFSET_SECONDS) ? ZoneOffset.from(time) : null; }
    public static TemporalQuery<LocalDate> localDate() { return time -> time.isSupported(ChronoField.EPOCH_DAY) ? LocalDate.from(time) : null; }
    public static TemporalQuery<LocalTime> localTime() { return time -> time.isSupported(ChronoField.NANO_OF_DAY) ? LocalTime.from(time) : null; }

    static ZoneId zoneOf(TemporalAccessor time) {
        ZoneId zone = time.query(ZONE_ID);
        return zone == null && time.isSupported(ChronoField.OFFSET_SECONDS) ? ZoneOffset.from(time) : zone;
    }
}
