package java.util;

import java.time.DateTimeException;
import java.time.ZoneId;

public class TimeZone implements Cloneable, java.io.Serializable {
    public static final int SHORT = 0, LONG = 1;

    private final String id;
    private final ZoneId zone;

    private TimeZone(String id, ZoneId zone) {
        this.id = id;
        this.zone = zone;
    }

    public static TimeZone getDefault() { return new TimeZone("UTC", ZoneId.systemDefault()); }

    public static void setDefault(TimeZone zone) {
        if (zone != null && !zone.id.equals("UTC")) heaptest.VM.notSimulated("a default time zone other than UTC");
    }

    /** A name that it does not know is GMT. */
    public static TimeZone getTimeZone(String id) {
        if (id.length() == 3 && !id.equals("UTC") && !id.equals("GMT") && ZoneId.SHORT_IDS.containsKey(id)) return new TimeZone(id, ZoneId.of(id, ZoneId.SHORT_IDS));
        try {
            ZoneId zone = ZoneId.of(id.matches("(UTC?)?[-+].*|Z") ? "GMT" : id.replaceFirst("^(GMT[-+])(\\d:)", "$10$2"));
            return new TimeZone(zone.getId(), zone);
        } catch (DateTimeException e) {
            return getTimeZone("GMT");
        }
    }

    public static TimeZone getTimeZone(ZoneId zone) { return getTimeZone(zone.getId().replaceFirst("^(UTC)?(?=[-+])", "GMT").replaceFirst("^Z$", "UTC")); }

    public String getID() { return id; }
    public int getOffset(long millis) { return 1000 * zone.aheadAt(Math.floorDiv(millis, 1000L)); }
    public int getRawOffset() { return 1000 * zone.getRules().lastingOffset(); }
    public int getDSTSavings() { return 1000 * zone.getRules().lastingSavings(); }
    public boolean useDaylightTime() { return getDSTSavings() != 0; }
    public boolean observesDaylightTime() { return useDaylightTime(); }
    public boolean inDaylightTime(Date date) { return zone.getRules().isDaylightSavings(date.toInstant()); }
    public boolean hasSameRules(TimeZone other) { return other != null && zone.getRules().equals(other.zone.getRules()); }
    public final String getDisplayName() { return getDisplayName(false, LONG); }
    public final String getDisplayName(Locale locale) { return getDisplayName(false, LONG, locale); }
    public final String getDisplayName(boolean summer, int style) { return getDisplayName(summer, style, Locale.getDefault()); }

    public String getDisplayName(boolean summer, int style, Locale locale) {
        heaptest.Locales.requireHostWords(locale);
        return (id.equals("EST") ? ZoneId.of("America/New_York") : zone).name(summer ? 1 : 0, style == LONG);
    }

    public ZoneId toZoneId() { return zone; }
    public Object clone() { return new TimeZone(id, zone); }
    public boolean equals(Object other) { return other instanceof TimeZone that && id.equals(that.id); }
    public int hashCode() { return zone.hashCode(); }
    public String toString() { throw heaptest.VM.notSimulated("method toString() of java.util.TimeZone"); }
}
