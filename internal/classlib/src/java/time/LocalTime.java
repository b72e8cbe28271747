package java.time;

import static heaptest.Dates.DAY;
import static heaptest.Dates.SECOND;

import heaptest.Dates;
import heaptest.Fielded;
import heaptest.Stepped;
import java.time.format.DateTimeFormatter;
import java.time.temporal.*;

public final class LocalTime implements Stepped<LocalTime>, TemporalAdjuster, java.io.Serializable, Comparable<LocalTime> {
    public static final LocalTime MIDNIGHT = new LocalTime(0);
    public static final LocalTime NOON = new LocalTime(DAY / 2);
    public static final LocalTime MIN = MIDNIGHT;
    public static final LocalTime MAX = new LocalTime(DAY - 1);

    private final long nanoOfDay;

    LocalTime(long nanos) { nanoOfDay = Math.floorMod(nanos, DAY); }

    public static LocalTime now() { return new LocalTime(heaptest.SystemZone.nowMicros() * 1000); }

    public static LocalTime of(int hour, int minute) { return of(hour, minute, 0, 0); }

    public static LocalTime of(int hour, int minute, int second) { return of(hour, minute, second, 0); }

    public static LocalTime of(int hour, int minute, int second, int nano) {
        int minutes = Dates.check("HourOfDay", hour, 0, 23) * 60 + Dates.check("MinuteOfHour", minute, 0, 59);
        int seconds = minutes * 60 + Dates.check("SecondOfMinute", second, 0, 59);
        return new LocalTime(seconds * SECOND + Dates.check("NanoOfSecond", nano, 0, 999_999_999));
    }

    public long toNanoOfDay() { return nanoOfDay; }

    public int toSecondOfDay() { return (int) (nanoOfDay / SECOND); }

    public int getHour() { return toSecondOfDay() / 3600; }

    public int getMinute() { return toSecondOfDay() / 60 % 60; }

    public int getSecond() { return toSecondOfDay() % 60; }

    public int getNano() { return (int) (nanoOfDay % SECOND); }

    public LocalTime withNano(int nano) { return of(getHour(), getMinute(), getSecond(), nano); }

    private LocalTime after(Duration span) { return new LocalTime(nanoOfDay + span.getSeconds() % 86_400 * SECOND + span.getNano()); }

    public LocalTime plusSeconds(long seconds) { return after(Duration.ofSeconds(seconds)); }

    public LocalTime plusMinutes(long minutes) { return after(Duration.ofMinutes(minutes)); }

    public LocalTime plusHours(long hours) { return after(Duration.ofHours(hours)); }

    public LocalTime minusSeconds(long seconds) { return plusSeconds(-seconds); }

    public LocalTime minusMinutes(long minutes) { return plusMinutes(-minutes); }

    public LocalTime minusHours(long hours) { return plusHours(-hours); }

    public boolean isBefore(LocalTime other) { return nanoOfDay < other.nanoOfDay; }

    public boolean isAfter(LocalTime other) { return nanoOfDay > other.nanoOfDay; }

    public int compareTo(LocalTime other) { return Long.compare(nanoOfDay, other.nanoOfDay); }

    public boolean equals(Object other) { return other instanceof LocalTime && nanoOfDay == ((LocalTime) other).nanoOfDay; }

    public int hashCode() { return Long.hashCode(nanoOfDay); }

    public String format(DateTimeFormatter formatter) { return java.util.Objects.requireNonNull(formatter, "formatter").format(this); }

    public String toString() {
        return Dates.format(nanoOfDay % (60 * SECOND) == 0 ? "HH:mm" : "HH:mm:ss", toSecondOfDay(), 0, true).concat(Dates.fraction(getNano()));
    }

    public static LocalTime parse(CharSequence text) { return parse(text, DateTimeFormatter.ISO_LOCAL_TIME); }

    public static LocalTime parse(CharSequence text, DateTimeFormatter formatter) { return formatter.parse(text, LocalTime::from); }

    public LocalTime withHour(int hour) { return of(hour, getMinute(), getSecond(), getNano()); }

    public LocalTime withMinute(int minute) { return of(getHour(), minute, getSecond(), getNano()); }

    public LocalTime withSecond(int second) { return of(getHour(), getMinute(), second, getNano()); }

    public static LocalTime ofSecondOfDay(long second) { return new LocalTime(Dates.check("SecondOfDay", second, 0, 86_399) * SECOND); }

    public static LocalTime now(ZoneId zone) { return ofInstant(Instant.now(), zone); }

    public static LocalTime now(Clock clock) { return ofInstant(clock.instant(), clock.getZone()); }

    public static LocalTime ofInstant(Instant instant, ZoneId zone) { return LocalDateTime.ofInstant(instant, zone).toLocalTime(); }

    public LocalDateTime atDate(LocalDate date) { return date.atTime(this); }

    public LocalTime plusNanos(long nanos) { return after(Duration.ofNanos(nanos)); }

    public LocalTime minusNanos(long nanos) { return plusNanos(-nanos); }

    public static LocalTime ofNanoOfDay(long nanos) {
        Dates.check("NanoOfDay", nanos, 0, DAY - 1);
        return new LocalTime(nanos);
    }

    public static LocalTime from(TemporalAccessor time) {
        if (time instanceof LocalTime same) return same;
        Fielded.require("LocalTime", time, ChronoField.NANO_OF_DAY);
        return new LocalTime(time.getLong(ChronoField.NANO_OF_DAY));
    }

    public LocalTime truncatedTo(TemporalUnit unit) { return new LocalTime(nanoOfDay - nanoOfDay % Duration.grain(unit)); }

    public OffsetTime atOffset(ZoneOffset offset) { return OffsetTime.of(this, offset); }

    public long toEpochSecond(LocalDate date, ZoneOffset offset) { return date.toEpochSecond(this, offset); }

    public Temporal adjustInto(Temporal time) { return time.with(ChronoField.NANO_OF_DAY, nanoOfDay); }

    public boolean hasField(ChronoField field) { return field.isTimeBased(); }

    public long readField(ChronoField field) { return field.ofDay(nanoOfDay); }

    public LocalTime withField(ChronoField field, long value) { return new LocalTime(field.intoDay(nanoOfDay, value)); }

    public boolean hasUnit(ChronoUnit unit) { return unit.isTimeBased(); }

    public LocalTime plusUnits(long amount, ChronoUnit unit) { return new LocalTime(nanoOfDay + amount % (DAY / unit.nanos) * unit.nanos); }

    public long unitsUntil(Temporal end, ChronoUnit unit) { return (from(end).nanoOfDay - nanoOfDay) / unit.nanos; }
}
