package java.time;

import heaptest.Dates;
import heaptest.Fielded;
import heaptest.Stepped;
import java.time.format.DateTimeFormatter;
import java.time.temporal.*;
import java.util.Objects;

public final class LocalDateTime implements Stepped<LocalDateTime>, TemporalAdjuster, java.io.Serializable, Comparable<LocalDateTime> {
    public static final LocalDateTime MIN = of(LocalDate.MIN, LocalTime.MIN), MAX = of(LocalDate.MAX, LocalTime.MAX);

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

    public static LocalDateTime of(LocalDate date, LocalTime time) { return new LocalDateTime(Objects.requireNonNull(date, "date"), Objects.requireNonNull(time, "time")); }

    public static LocalDateTime of(int year, int month, int day, int hour, int minute) { return of(year, month, day, hour, minute, 0, 0); }

    public static LocalDateTime of(int year, int month, int day, int hour, int minute, int second) {
        return of(year, month, day, hour, minute, second, 0);
    }

    public static LocalDateTime of(int year, int month, int day, int hour, int minute, int second, int nano) {
        return new LocalDateTime(LocalDate.of(year, month, day), LocalTime.of(hour, minute, second, nano));
    }

    /** Its fields, as seconds since 1970 in UTC. */
    long wallSecond() { return date.wallSecond() + time.toSecondOfDay(); }

    public LocalDate toLocalDate() { return date; }

    public LocalTime toLocalTime() { return time; }

    public Instant toInstant(ZoneOffset offset) { return Instant.ofEpochSecond(toEpochSecond(offset), getNano()); }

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

    private LocalDateTime after(Duration span) { return at(Math.addExact(wallSecond(), span.getSeconds()), getNano() + span.getNano()); }

    public LocalDateTime plusSeconds(long seconds) { return after(Duration.ofSeconds(seconds)); }

    public LocalDateTime plusMinutes(long minutes) { return after(Duration.ofMinutes(minutes)); }

    public LocalDateTime plusHours(long hours) { return after(Duration.ofHours(hours)); }

    public LocalDateTime plusDays(long days) { return of(date.plusDays(days), time); }

    public LocalDateTime plusMonths(long months) { return of(date.plusMonths(months), time); }

    public LocalDateTime minusSeconds(long seconds) { return plusSeconds(-seconds); }

    public LocalDateTime minusMinutes(long minutes) { return plusMinutes(-minutes); }

    public LocalDateTime minusHours(long hours) { return plusHours(-hours); }

    public LocalDateTime minusDays(long days) { return plusDays(-days); }

    public boolean isBefore(LocalDateTime other) { return compareTo(other) < 0; }

    public boolean isAfter(LocalDateTime other) { return compareTo(other) > 0; }

    public int compareTo(LocalDateTime other) { return date.isEqual(other.date) ? time.compareTo(other.time) : date.compareTo(other.date); }

    public boolean equals(Object other) { return other instanceof LocalDateTime && compareTo((LocalDateTime) other) == 0; }

    public int hashCode() { return date.hashCode() ^ time.hashCode(); }

    public String format(DateTimeFormatter formatter) { return Objects.requireNonNull(formatter, "formatter").format(this); }

    public String toString() { return date + "T" + time; }

    public static LocalDateTime parse(CharSequence text) { return parse(text, DateTimeFormatter.ISO_LOCAL_DATE_TIME); }

    public static LocalDateTime parse(CharSequence text, DateTimeFormatter formatter) { return formatter.parse(text, LocalDateTime::from); }

    public static LocalDateTime of(int year, Month month, int day, int hour, int minute) { return of(year, month.getValue(), day, hour, minute); }

    public LocalDateTime plusWeeks(long weeks) { return of(date.plusWeeks(weeks), time); }

    public LocalDateTime plusYears(long years) { return of(date.plusYears(years), time); }

    public LocalDateTime minusWeeks(long weeks) { return plusWeeks(-weeks); }

    public LocalDateTime minusMonths(long months) { return plusMonths(-months); }

    public LocalDateTime minusYears(long years) { return plusYears(-years); }

    public LocalDateTime withHour(int hour) { return of(date, time.withHour(hour)); }

    public LocalDateTime withMinute(int minute) { return of(date, time.withMinute(minute)); }

    public LocalDateTime withSecond(int second) { return of(date, time.withSecond(second)); }

    public boolean isEqual(LocalDateTime other) { return compareTo(other) == 0; }

    public static LocalDateTime now(Clock clock) { return ofInstant(clock.instant(), clock.getZone()); }

    public static LocalDateTime now(ZoneId zone) { return ofInstant(Instant.now(), zone); }

    public static LocalDateTime of(int year, Month month, int day, int hour, int minute, int second) { return of(year, month.getValue(), day, hour, minute, second); }

    public ZonedDateTime atZone(ZoneId zone) { return ZonedDateTime.of(this, zone); }

    public LocalDateTime plusNanos(long nanos) { return after(Duration.ofNanos(nanos)); }

    public LocalDateTime withDayOfMonth(int day) { return of(date.withDayOfMonth(day), time); }

    public int getDayOfYear() { return date.getDayOfYear(); }

    public static LocalDateTime ofEpochSecond(long second, int nano, ZoneOffset offset) { return at(second + offset.getTotalSeconds(), Dates.check("NanoOfSecond", nano, 0, 999_999_999)); }

    public OffsetDateTime atOffset(ZoneOffset offset) { return OffsetDateTime.of(this, offset); }

    public LocalDateTime minusNanos(long nanos) { return plusNanos(-nanos); }

    public LocalDateTime withYear(int year) { return of(date.withYear(year), time); }

    public LocalDateTime withMonth(int month) { return of(date.withMonth(month), time); }

    public LocalDateTime withDayOfYear(int day) { return of(date.withDayOfYear(day), time); }

    public static LocalDateTime of(int year, Month month, int day, int hour, int minute, int second, int nano) { return of(year, month.getValue(), day, hour, minute, second, nano); }

    public static LocalDateTime from(TemporalAccessor time) {
        if (time instanceof LocalDateTime same) return same;
        Fielded.require("LocalDateTime", time, ChronoField.EPOCH_DAY, ChronoField.NANO_OF_DAY);
        return of(LocalDate.from(time), LocalTime.from(time));
    }

    public Temporal adjustInto(Temporal other) { return time.adjustInto(date.adjustInto(other)); }

    public boolean hasField(ChronoField field) { return field.isDateBased() || field.isTimeBased(); }

    public long readField(ChronoField field) { return field.isTimeBased() ? time.readField(field) : date.readField(field); }

    public ValueRange fieldRange(ChronoField field) { return date.fieldRange(field); }

    public LocalDateTime withField(ChronoField field, long value) { return field.isTimeBased() ? of(date, time.withField(field, value)) : of(date.withField(field, value), time); }

    public boolean hasUnit(ChronoUnit unit) { return unit != ChronoUnit.FOREVER; }

    public LocalDateTime plusUnits(long amount, ChronoUnit unit) { return unit.isTimeBased() ? after(Duration.of(amount, unit)) : of(date.plusUnits(amount, unit), time); }

    public long unitsUntil(Temporal other, ChronoUnit unit) {
        LocalDateTime end = from(other);
        if (unit.isTimeBased()) return Duration.between(this, end).count(unit);
        int direction = Long.signum(end.date.toEpochDay() - date.toEpochDay());
        boolean lastDayIsPart = direction * end.time.compareTo(time) < 0;
        return date.unitsUntil(lastDayIsPart ? end.date.minusDays(direction) : end.date, unit);
    }
}
