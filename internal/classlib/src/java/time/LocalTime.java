package java.time;

import static heaptest.Dates.DAY;
import static heaptest.Dates.SECOND;

import heaptest.Dates;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalUnit;

public final class LocalTime implements Temporal, java.io.Serializable, Comparable<LocalTime> {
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

    public long wallSecond() { return toSecondOfDay(); }

    public int wallNano() { return getNano(); }

    public long toNanoOfDay() { return nanoOfDay; }

    public int toSecondOfDay() { return (int) (nanoOfDay / SECOND); }

    public int getHour() { return toSecondOfDay() / 3600; }

    public int getMinute() { return toSecondOfDay() / 60 % 60; }

    public int getSecond() { return toSecondOfDay() % 60; }

    public int getNano() { return (int) (nanoOfDay % SECOND); }

    public LocalTime withNano(int nano) { return of(getHour(), getMinute(), getSecond(), nano); }

    public LocalTime truncatedTo(TemporalUnit unit) { return new LocalTime(nanoOfDay - nanoOfDay % unit.getDuration().toNanos()); }

    public LocalTime plus(Duration span) { return new LocalTime(nanoOfDay + span.getSeconds() % 86_400 * SECOND + span.getNano()); }

    public LocalTime plusSeconds(long seconds) { return plus(Duration.ofSeconds(seconds)); }

    public LocalTime plusMinutes(long minutes) { return plus(Duration.ofMinutes(minutes)); }

    public LocalTime plusHours(long hours) { return plus(Duration.ofHours(hours)); }

    public LocalTime minusSeconds(long seconds) { return plusSeconds(-seconds); }

    public LocalTime minusMinutes(long minutes) { return plusMinutes(-minutes); }

    public LocalTime minusHours(long hours) { return plusHours(-hours); }

    public boolean isBefore(LocalTime other) { return nanoOfDay < other.nanoOfDay; }

    public boolean isAfter(LocalTime other) { return nanoOfDay > other.nanoOfDay; }

    public int compareTo(LocalTime other) { return Long.compare(nanoOfDay, other.nanoOfDay); }

    public boolean equals(Object other) { return other instanceof LocalTime && nanoOfDay == ((LocalTime) other).nanoOfDay; }

    public int hashCode() { return Long.hashCode(nanoOfDay); }

    public String format(java.time.format.DateTimeFormatter formatter) { return formatter.format(this); }

    public String toString() {
        return Dates.format(nanoOfDay % (60 * SECOND) == 0 ? "HH:mm" : "HH:mm:ss", toSecondOfDay(), 0, true).concat(Dates.fraction(getNano()));
    }

    public static LocalTime parse(CharSequence text) { return parse(text, java.time.format.DateTimeFormatter.ISO_LOCAL_TIME); }

    public static LocalTime parse(CharSequence text, java.time.format.DateTimeFormatter formatter) { return formatter.read(text, false, true).toLocalTime(); }

    public LocalTime withHour(int hour) { return of(hour, getMinute(), getSecond(), getNano()); }

    public LocalTime withMinute(int minute) { return of(getHour(), minute, getSecond(), getNano()); }

    public LocalTime withSecond(int second) { return of(getHour(), getMinute(), second, getNano()); }

    public long until(Temporal end, TemporalUnit unit) { return unit.between(this, end); }

    public static LocalTime ofSecondOfDay(long second) { return new LocalTime(Dates.check("SecondOfDay", Math.toIntExact(second), 0, 86_399) * SECOND); }

    public static LocalTime ofNanoOfDay(long nanos) {
        if (nanos < 0 || nanos >= DAY) throw new DateTimeException("Invalid value for NanoOfDay (valid values 0 - " + (DAY - 1) + "): " + nanos);
        return new LocalTime(nanos);
    }

    public static LocalTime now(ZoneId zone) { return ofInstant(Instant.now(), zone); }

    public static LocalTime now(Clock clock) { return ofInstant(clock.instant(), clock.getZone()); }

    public static LocalTime ofInstant(Instant instant, ZoneId zone) { return LocalDateTime.ofInstant(instant, zone).toLocalTime(); }

    public LocalDateTime atDate(LocalDate date) { return date.atTime(this); }

    public LocalTime plusNanos(long nanos) { return plus(Duration.ofNanos(nanos)); }

    public LocalTime minusNanos(long nanos) { return plusNanos(-nanos); }

    public LocalTime minus(Duration span) { return plus(span.negated()); }

    public LocalTime minus(long amount, TemporalUnit unit) { return plus(-amount, unit); }

    public LocalTime plus(long amount, TemporalUnit unit) {
        if (unit.isDateBased()) throw new java.time.temporal.UnsupportedTemporalTypeException("Unsupported unit: " + unit);
        return plus(Duration.of(amount, unit));
    }
}
