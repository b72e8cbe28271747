package java.time;

import java.time.temporal.Temporal;

/** A date and time in UTC. */
public final class ZonedDateTime implements Temporal, java.io.Serializable {
    private final LocalDateTime local;
    private final ZoneId zone;

    private ZonedDateTime(LocalDateTime local, ZoneId zone) {
        this.local = local;
        this.zone = zone;
    }

    public static ZonedDateTime now() { return now(ZoneId.systemDefault()); }
    public static ZonedDateTime now(ZoneId zone) { return of(LocalDateTime.now(), zone); }
    public static ZonedDateTime of(LocalDateTime local, ZoneId zone) { return new ZonedDateTime(local, zone); }
    public static ZonedDateTime ofInstant(Instant instant, ZoneId zone) { return of(LocalDateTime.ofInstant(instant, zone), zone); }

    public long wallSecond() { return local.wallSecond(); }
    public int wallNano() { return local.wallNano(); }
    public LocalDate toLocalDate() { return local.toLocalDate(); }
    public LocalTime toLocalTime() { return local.toLocalTime(); }
    public DayOfWeek getDayOfWeek() { return local.getDayOfWeek(); }
    public int getYear() { return local.getYear(); }
    public int getMonthValue() { return local.getMonthValue(); }
    public int getDayOfMonth() { return local.getDayOfMonth(); }
    public int getHour() { return local.getHour(); }
    public int getMinute() { return local.getMinute(); }
    public int getSecond() { return local.getSecond(); }
    public LocalDateTime toLocalDateTime() { return local; }
    public ZoneId getZone() { return zone; }
    public long toEpochSecond() { return wallSecond(); }
    public Instant toInstant() { return local.toInstant(ZoneOffset.UTC); }
    public ZonedDateTime plus(Duration span) { return of(local.plus(span), zone); }
    public ZonedDateTime plusDays(long days) { return of(local.plusDays(days), zone); }
    public ZonedDateTime plusHours(long hours) { return of(local.plusHours(hours), zone); }
    public ZonedDateTime minusDays(long days) { return plusDays(-days); }
    public boolean isBefore(ZonedDateTime other) { return local.isBefore(other.local); }
    public boolean isAfter(ZonedDateTime other) { return local.isAfter(other.local); }
    public String format(java.time.format.DateTimeFormatter formatter) { return formatter.format(this); }
    public boolean equals(Object other) { return other instanceof ZonedDateTime that && local.equals(that.local) && zone.equals(that.zone); }
    public int hashCode() { return local.hashCode() ^ Integer.rotateLeft(zone.hashCode(), 3); }
    public String toString() { return local + (zone instanceof ZoneOffset ? "Z" : "Z[" + zone + "]"); }
}
