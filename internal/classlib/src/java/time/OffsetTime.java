package java.time;

import java.time.format.DateTimeFormatter;
import java.time.temporal.*;

public final class OffsetTime implements heaptest.Stepped<OffsetTime>, Comparable<OffsetTime>, java.io.Serializable {
    private final LocalTime time;
    private final ZoneOffset offset;

    private OffsetTime(LocalTime time, ZoneOffset offset) {
        this.time = time;
        this.offset = offset;
    }

    public static OffsetTime now() { return OffsetDateTime.now().toOffsetTime(); }
    public static OffsetTime now(ZoneId zone) { return OffsetDateTime.now(zone).toOffsetTime(); }
    public static OffsetTime of(LocalTime time, ZoneOffset offset) { return new OffsetTime(time, offset); }
    public static OffsetTime of(int hour, int minute, int second, int nano, ZoneOffset offset) { return of(LocalTime.of(hour, minute, second, nano), offset); }
    public static OffsetTime from(TemporalAccessor time) { return of(LocalTime.from(time), ZoneOffset.from(time)); }
    public static OffsetTime parse(CharSequence text) { return DateTimeFormatter.ISO_OFFSET_TIME.parse(text, OffsetTime::from); }

    private long lineNanos() { return time.toNanoOfDay() - offset.getTotalSeconds() * heaptest.Dates.SECOND; }

    public boolean hasField(ChronoField field) { return field.isTimeBased() || offset.hasField(field); }
    public long readField(ChronoField field) { return field.isTimeBased() ? time.readField(field) : offset.getTotalSeconds(); }
    public boolean hasUnit(ChronoUnit unit) { return unit.isTimeBased(); }
    public OffsetTime withField(ChronoField field, long value) { return field.isTimeBased() ? of(time.withField(field, value), offset) : of(time, ZoneOffset.ofTotalSeconds((int) value)); }
    public OffsetTime plusUnits(long amount, ChronoUnit unit) { return of(time.plusUnits(amount, unit), offset); }
    public long unitsUntil(Temporal end, ChronoUnit unit) { return (from(end).lineNanos() - lineNanos()) / unit.nanos; }
    public LocalTime toLocalTime() { return time; }
    public ZoneOffset getOffset() { return offset; }
    public int getHour() { return time.getHour(); }
    public int getMinute() { return time.getMinute(); }
    public int getSecond() { return time.getSecond(); }
    public OffsetTime plusHours(long hours) { return of(time.plusHours(hours), offset); }
    public OffsetTime plusMinutes(long minutes) { return of(time.plusMinutes(minutes), offset); }
    public OffsetTime withOffsetSameInstant(ZoneOffset other) { return of(time.plusSeconds(other.getTotalSeconds() - offset.getTotalSeconds()), other); }
    public OffsetDateTime atDate(LocalDate date) { return OffsetDateTime.of(date, time, offset); }
    public String format(DateTimeFormatter formatter) { return java.util.Objects.requireNonNull(formatter, "formatter").format(this); }
    public boolean isBefore(OffsetTime other) { return lineNanos() < other.lineNanos(); }
    public boolean isAfter(OffsetTime other) { return other.isBefore(this); }
    public int compareTo(OffsetTime other) { return lineNanos() == other.lineNanos() ? time.compareTo(other.time) : isBefore(other) ? -1 : 1; }
    public boolean equals(Object other) { return other instanceof OffsetTime that && compareTo(that) == 0; }
    public int hashCode() { return time.hashCode() ^ offset.hashCode(); }
    public String toString() { return time.toString() + offset; }
}
