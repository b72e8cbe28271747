package java.time;

import heaptest.Dates;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalUnit;

public final class LocalDateTime implements Temporal, java.io.Serializable, Comparable<LocalDateTime> {
    private final LocalDate date;
    private final LocalTime time;

    private LocalDateTime(LocalDate date, LocalTime time) {
        this.date = date;
        this.time = time;
    }

    private static LocalDateTime at(long second, long nanos) {
        long ofDay = Math.floorMod(second, 86_400) * Dates.SECOND + nanos;
        return new LocalDateTime(LocalDate.ofEpochDay(Math.floorDiv(second, 86_400L) + ofDay / Dates.DAY), new LocalTime(ofDay));
    }

    public static LocalDateTime now() { return at(0, heaptest.SystemZone.nowMicros() * 1000); }

    public static LocalDateTime ofInstant(Instant instant, ZoneId zone) { return at(instant.getEpochSecond() + zone.aheadAt(instant.getEpochSecond()), instant.getNano()); }

    public static LocalDateTime of(LocalDate date, LocalTime time) { return new LocalDateTime(date, time); }

    public static LocalDateTime of(int year, int month, int day, int hour, int minute) { return of(year, month, day, hour, minute, 0, 0); }

    public static LocalDateTime of(int year, int month, int day, int hour, int minute, int second) {
        return of(year, month, day, hour, minute, second, 0);
    }

    public static LocalDateTime of(int year, int month, int day, int hour, int minute, int second, int nano) {
        return new LocalDateTime(LocalDate.of(year, month, day), LocalTime.of(hour, minute, second, nano));
    }

    public long wallSecond() { return date.wallSecond() + time.wallSecond(); }

    public int wallNano() { return time.getNano(); }

    public LocalDate toLocalDate() { return date; }

    public LocalTime toLocalTime() { return time; }

    public Instant toInstant(ZoneOffset offset) { return Instant.ofEpochSecond(toEpochSecond(offset), wallNano()); }

    public long toEpochSecond(ZoneOffset offset) { return wallSecond() - offset.getTotalSeconds(); }

    public int getYear() { return date.getYear(); }

    public Month getMonth() { return date.getMonth(); }

    public int getMonthValue() { return date.getMonthValue(); }

    public int getDayOfMonth() { return date.getDayOfMonth(); }

    public DayOfWeek getDayOfWeek() { return date.getDayOfWeek(); }

    public int getHour() { return time.getHour(); }

    public int getMinute() { return time.getMinute(); }

    public int getSecond() { return time.getSecond(); }

    public int getNano() { return time.getNano(); }

    public LocalDateTime withNano(int nano) { return of(date, time.withNano(nano)); }

    public LocalDateTime truncatedTo(TemporalUnit unit) { return of(date, time.truncatedTo(unit)); }

    public LocalDateTime plus(Duration span) { return at(Math.addExact(wallSecond(), span.getSeconds()), wallNano() + span.getNano()); }

    public LocalDateTime plus(long amount, TemporalUnit unit) {
        return unit == ChronoUnit.YEARS ? plusYears(amount) : unit == ChronoUnit.MONTHS ? plusMonths(amount) : plus(unit.getDuration().multipliedBy(amount));
    }

    public LocalDateTime plusSeconds(long seconds) { return plus(Duration.ofSeconds(seconds)); }

    public LocalDateTime plusMinutes(long minutes) { return plus(Duration.ofMinutes(minutes)); }

    public LocalDateTime plusHours(long hours) { return plus(Duration.ofHours(hours)); }

    public LocalDateTime plusDays(long days) { return of(date.plusDays(days), time); }

    public LocalDateTime plusMonths(long months) { return of(date.plusMonths(months), time); }

    public LocalDateTime minus(Duration span) { return plus(span.negated()); }

    public LocalDateTime minusSeconds(long seconds) { return plusSeconds(-seconds); }

    public LocalDateTime minusMinutes(long minutes) { return plusMinutes(-minutes); }

    public LocalDateTime minusHours(long hours) { return plusHours(-hours); }

    public LocalDateTime minusDays(long days) { return plusDays(-days); }

    public boolean isBefore(LocalDateTime other) { return compareTo(other) < 0; }

    public boolean isAfter(LocalDateTime other) { return compareTo(other) > 0; }

    public int compareTo(LocalDateTime other) { return date.isEqual(other.date) ? time.compareTo(other.time) : date.compareTo(other.date); }

    public boolean equals(Object other) { return other instanceof LocalDateTime && compareTo((LocalDateTime) other) == 0; }

    public int hashCode() { return date.hashCode() ^ time.hashCode(); }

    public String format(DateTimeFormatter formatter) { return formatter.format(this); }

    public String toString() { return date + "T" + time; }

    public static LocalDateTime parse(CharSequence text) { return parse(text, DateTimeFormatter.ISO_LOCAL_DATE_TIME); }

    public static LocalDateTime parse(CharSequence text, DateTimeFormatter formatter) { return formatter.read(text, true, true); }

    public static LocalDateTime of(int year, Month month, int day, int hour, int minute) { return of(year, month.getValue(), day, hour, minute); }

    public LocalDateTime plusWeeks(long weeks) { return of(date.plusWeeks(weeks), time); }

    public LocalDateTime plusYears(long years) { return of(date.plusYears(years), time); }

    public LocalDateTime minusWeeks(long weeks) { return plusWeeks(-weeks); }

    public LocalDateTime minusMonths(long months) { return plusMonths(-months); }

    public LocalDateTime minusYears(long years) { return plusYears(-years); }

    public LocalDateTime minus(long amount, TemporalUnit unit) { return plus(-amount, unit); }

    public LocalDateTime withHour(int hour) { return of(date, time.withHour(hour)); }

    public LocalDateTime withMinute(int minute) { return of(date, time.withMinute(minute)); }

    public LocalDateTime withSecond(int second) { return of(date, time.withSecond(second)); }

    public long until(Temporal end, TemporalUnit unit) { return unit.between(this, end); }

    public boolean isEqual(LocalDateTime other) { return compareTo(other) == 0; }

    public static LocalDateTime now(Clock clock) { return ofInstant(clock.instant(), clock.getZone()); }

    public static LocalDateTime now(ZoneId zone) { return ofInstant(Instant.now(), zone); }

    public static LocalDateTime of(int year, Month month, int day, int hour, int minute, int second) { return of(year, month.getValue(), day, hour, minute, second); }

    public ZonedDateTime atZone(ZoneId zone) { return ZonedDateTime.of(this, zone); }

    public LocalDateTime plusNanos(long nanos) { return plus(Duration.ofNanos(nanos)); }

    public LocalDateTime withDayOfMonth(int day) { return of(date.withDayOfMonth(day), time); }

    public int getDayOfYear() { return date.getDayOfYear(); }

    public static LocalDateTime ofEpochSecond(long second, int nano, ZoneOffset offset) { return at(second + offset.getTotalSeconds(), nano); }

    public OffsetDateTime atOffset(ZoneOffset offset) { return OffsetDateTime.of(this, offset); }

    public LocalDateTime minusNanos(long nanos) { return plusNanos(-nanos); }

    public LocalDateTime plus(Period span) { return of(date.plus(span), time); }

    public LocalDateTime minus(Period span) { return plus(span.negated()); }

    public LocalDateTime withYear(int year) { return of(date.withYear(year), time); }

    public LocalDateTime withMonth(int month) { return of(date.withMonth(month), time); }

    public LocalDateTime withDayOfYear(int day) { return of(date.withDayOfYear(day), time); }

    public LocalDateTime with(java.time.temporal.TemporalAdjuster adjuster) { return of(date.with(adjuster), time); }

    public LocalDateTime with(LocalTime other) { return of(date, other); }

    public static LocalDateTime from(java.time.temporal.TemporalAccessor time) {
        if (time instanceof LocalDateTime || time.wallZone() != null) return at(time.wallSecond(), time.wallNano());
        throw new DateTimeException("Unable to obtain LocalDateTime from TemporalAccessor: " + time + " of type " + time.getClass().getName());
    }
}
