package java.util;

import java.time.ZoneId;

/** Only UTC. */
public class TimeZone {
    private final ZoneId zone;

    private TimeZone(ZoneId zone) { this.zone = zone; }

    public static TimeZone getDefault() { return new TimeZone(ZoneId.systemDefault()); }
    public static TimeZone getTimeZone(String id) { return new TimeZone(ZoneId.of(id)); }
    public String getID() { return zone.getId(); }
    public int getRawOffset() { return 0; }
    public ZoneId toZoneId() { return zone; }
}
