package java.time;

import heaptest.Fielded;
import java.time.format.DateTimeFormatter;
import java.time.temporal.*;

public final class OffsetDateTime extends Zoned<OffsetDateTime> implements Comparable<OffsetDateTime> {
    private OffsetDateTime(Instant instant, ZoneId zone) { super(instant, ZoneOffset.ofTotalSeconds(zone.aheadAt(instant.getEpochSecond()))); }

    OffsetDateTime at(Instant instant) { return new OffsetDateTime(instant, zone); }
    OffsetDateTime at(ZoneOffset offset) { return of(local, offset); }

    public static OffsetDateTime now() { return now(ZoneId.systemDefault()); }
    public static OffsetDateTime now(ZoneId zone) { return ofInstant(Instant.now(), zone); }
    public static OffsetDateTime now(Clock clock) { return ofInstant(clock.instant(), clock.getZone()); }
    public static OffsetDateTime ofInstant(Instant instant, ZoneId zone) { return new OffsetDateTime(instant, zone); }
    public static OffsetDateTime of(LocalDateTime local, ZoneOffset zone) { return ofInstant(instantOf(local, zone), zone); }
    public static OffsetDateTime of(LocalDate date, LocalTime time, ZoneOffset zone) { return of(date.atTime(time), zone); }

    public static OffsetDateTime of(int year, int month, int day, int hour, int minute, int second, int nano, ZoneOffset zone) {
        return of(LocalDateTime.of(year, month, day, hour, minute, second, nano), zone);
    }

    public int compareTo(OffsetDateTime other) { return order(other); }
    public int hashCode() { return local.hashCode() ^ ahead; }
    public OffsetDateTime withOffsetSameInstant(ZoneOffset other) { return ofInstant(toInstant(), other); }
    public OffsetDateTime withOffsetSameLocal(ZoneOffset other) { return of(local, other); }
    public ZonedDateTime atZoneSameInstant(ZoneId other) { return toInstant().atZone(other); }
    public ZonedDateTime toZonedDateTime() { return atZoneSameInstant(zone); }

    public ZonedDateTime atZoneSimilarLocal(ZoneId other) { return ZonedDateTime.ofLocal(local, other, getOffset()); }
    public OffsetTime toOffsetTime() { return OffsetTime.of(toLocalTime(), getOffset()); }

    public static java.util.Comparator<OffsetDateTime> timeLineOrder() { return (a, b) -> a.toInstant().compareTo(b.toInstant()); }
    public static OffsetDateTime parse(CharSequence text) { return parse(text, DateTimeFormatter.ISO_OFFSET_DATE_TIME); }
    public static OffsetDateTime parse(CharSequence text, DateTimeFormatter formatter) { return formatter.parse(text, OffsetDateTime::from); }

    public static OffsetDateTime from(TemporalAccessor time) {
        Fielded.require("OffsetDateTime", time, ChronoField.OFFSET_SECONDS, ChronoField.INSTANT_SECONDS);
        return ofInstant(Instant.from(time), ZoneOffset.from(time));
    }
}
