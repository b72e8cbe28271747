package java.time;

public final class ZonedDateTime extends Zoned<ZonedDateTime> implements Comparable<ZonedDateTime> {
    private ZonedDateTime(Instant instant, ZoneId zone) { super(instant, zone); }

    ZonedDateTime at(Instant instant) { return new ZonedDateTime(instant, zone); }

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
    public ZonedDateTime withZoneSameLocal(ZoneId other) { return of(local, other); }
    public OffsetDateTime toOffsetDateTime() { return OffsetDateTime.ofInstant(toInstant(), zone); }

    public static ZonedDateTime parse(CharSequence text) {
        String whole = text.toString();
        int region = whole.endsWith("]") ? whole.indexOf('[') : -1;
        if (region < 0) return OffsetDateTime.parse(whole).toZonedDateTime();
        return OffsetDateTime.parse(whole.substring(0, region)).atZoneSameInstant(ZoneId.of(whole.substring(region + 1, whole.length() - 1)));
    }
}
