package java.time;

import heaptest.Fielded;
import java.time.format.DateTimeFormatter;
import java.time.temporal.*;

public final class ZonedDateTime extends Zoned<ZonedDateTime> implements Comparable<ZonedDateTime> {
    private ZonedDateTime(Instant instant, ZoneId zone) { super(instant, zone); }

    ZonedDateTime at(Instant instant) { return new ZonedDateTime(instant, zone); }
    ZonedDateTime at(ZoneOffset offset) { return zone.getRules().isValidOffset(local, offset) ? at(local.toInstant(offset)) : this; }

    public static ZonedDateTime now() { return now(ZoneId.systemDefault()); }
    public static ZonedDateTime now(ZoneId zone) { return ofInstant(Instant.now(), zone); }
    public static ZonedDateTime now(Clock clock) { return ofInstant(clock.instant(), clock.getZone()); }
    public static ZonedDateTime ofInstant(Instant instant, ZoneId zone) { return new ZonedDateTime(instant, zone); }
    public static ZonedDateTime of(LocalDateTime local, ZoneId zone) { return ofInstant(instantOf(local, zone), zone); }
    public static ZonedDateTime of(LocalDate date, LocalTime time, ZoneId zone) { return of(date.atTime(time), zone); }

    public static ZonedDateTime of(int year, int month, int day, int hour, int minute, int second, int nano, ZoneId zone) {
        return of(LocalDateTime.of(year, month, day, hour, minute, second, nano), zone);
    }

    public int compareTo(ZonedDateTime other) { return order(other); }
    public int hashCode() { return local.hashCode() ^ ahead ^ Integer.rotateLeft(zone.hashCode(), 3); }
    public ZoneId getZone() { return zone; }
    public ZonedDateTime withZoneSameInstant(ZoneId other) { return ofInstant(toInstant(), other); }
    public ZonedDateTime withZoneSameLocal(ZoneId other) { return ofLocal(local, other, getOffset()); }
    public OffsetDateTime toOffsetDateTime() { return OffsetDateTime.ofInstant(toInstant(), zone); }

    public ZonedDateTime withFixedOffsetZone() { return withZoneSameInstant(getOffset()); }
    public ZonedDateTime withEarlierOffsetAtOverlap() { return at(zone.getRules().getValidOffsets(local).getFirst()); }
    public ZonedDateTime withLaterOffsetAtOverlap() { return at(zone.getRules().getValidOffsets(local).getLast()); }
    public <R> R query(TemporalQuery<R> query) { return query == TemporalQueries.zoneId() ? (R) zone : super.query(query); }

    public static ZonedDateTime ofInstant(LocalDateTime local, ZoneOffset offset, ZoneId zone) { return ofInstant(local.toInstant(offset), zone); }
    public static ZonedDateTime ofLocal(LocalDateTime local, ZoneId zone, ZoneOffset preferred) { return preferred == null ? of(local, zone) : of(local, zone).at(preferred); }
    public static ZonedDateTime parse(CharSequence text) { return parse(text, DateTimeFormatter.ISO_ZONED_DATE_TIME); }
    public static ZonedDateTime parse(CharSequence text, DateTimeFormatter formatter) { return formatter.parse(text, ZonedDateTime::from); }

    public static ZonedDateTime from(TemporalAccessor time) {
        if (time instanceof ZonedDateTime same) return same;
        ZoneId zone = TemporalQueries.zoneOf(time);
        if (zone == null || !time.isSupported(ChronoField.INSTANT_SECONDS)) throw Fielded.unobtainable("ZonedDateTime", time);
        return ofInstant(Instant.from(time), zone);
    }
}
