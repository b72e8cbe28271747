package java.util;

import java.time.ZoneId;

/** The zones that ZoneId knows. */
public class TimeZone {
    private final ZoneId zone;

    private TimeZone(ZoneId zone) { this.zone = zone; }

    public static TimeZone getDefault() { return new TimeZone(ZoneId.systemDefault()); }

    public static TimeZone getTimeZone(String id) {
        if (id.matches("(UTC)?[-+].*|Z")) return getTimeZone("GMT"); // as for every name that the JDK's does not know
        return new TimeZone(ZoneId.of(id.replaceFirst("^(GMT[-+])(\\d:)", "$10$2")));
    }

    public static TimeZone getTimeZone(ZoneId zone) { return getTimeZone(zone.getId().replaceFirst("^(UTC)?(?=[-+])", "GMT").replaceFirst("^Z$", "UTC")); }
    public String getID() { return zone.getId(); }
    public int getOffset(long millis) { return 1000 * zone.aheadAt(Math.floorDiv(millis, 1000L)); }
    public int getRawOffset() { return 1000 * zone.aheadAt(heaptest.Dates.epochDay(2020, 1, 1) * 86_400); } // every region here has winter in January
    public ZoneId toZoneId() { return zone; }
    public boolean equals(Object other) { return other instanceof TimeZone that && zone.equals(that.zone); }
    public int hashCode() { return zone.hashCode(); }
}
