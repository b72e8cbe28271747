package java.time;

import heaptest.Dates;
import java.time.format.TextStyle;
import java.time.temporal.TemporalAccessor;
import java.time.zone.ZoneRules;
import java.util.*;

/** A region or an offset. The simulated host is in UTC. */
public abstract class ZoneId implements java.io.Serializable, ShortIds {
    private static ZoneId host;

    ZoneId() {}

    public static ZoneId systemDefault() {
        heaptest.SystemZone.load();
        return host != null ? host : (host = new ZoneRegion("UTC", ZoneOffset.UTC.getRules()));
    }

    public static ZoneId of(String id) {
        if (Objects.requireNonNull(id, "zoneId").length() < 2 || id.startsWith("+") || id.startsWith("-")) return ZoneOffset.of(id);
        int prefix = id.startsWith("UTC") || id.startsWith("GMT") ? 3 : id.startsWith("UT") ? 2 : 0;
        if (prefix == id.length()) return ofOffset(id, ZoneOffset.UTC);
        if (prefix == 0 || "+-".indexOf(id.charAt(prefix)) < 0) return ZoneRegion.named(id);
        try {
            return ofOffset(id.substring(0, prefix), ZoneOffset.of(id.substring(prefix)));
        } catch (DateTimeException e) {
            throw new DateTimeException("Invalid ID for offset-based ZoneId: " + id, e);
        }
    }

    public static ZoneId of(String id, Map<String, String> aliases) { return of(aliases.getOrDefault(id, id)); }

    public static ZoneId ofOffset(String prefix, ZoneOffset offset) {
        return prefix.isEmpty() ? offset : new ZoneRegion(offset.getTotalSeconds() == 0 ? prefix : prefix + offset, offset.getRules());
    }

    public static ZoneId from(TemporalAccessor time) {
        ZoneId zone = java.time.temporal.TemporalQueries.zoneOf(time);
        if (zone == null) throw heaptest.Fielded.unobtainable("ZoneId", time);
        return zone;
    }

    public static Set<String> getAvailableZoneIds() { return new HashSet<>(Arrays.asList(Dates.regional("zones:"))); }

    public abstract String getId();
    public abstract ZoneRules getRules();

    /** How many seconds its clocks are ahead of UTC at an instant. */
    int aheadAt(long second) { return getRules().aheadAt(second); }

    final boolean isHostTime() { return getRules().isFixedOffset() && aheadAt(0) == 0; }

    /** Its name in English: in winter (0), in summer (1) or all the year (2). */
    final String name(int season, boolean full) {
        String[] names = Dates.regional("zone:".concat(getId()));
        return names == null ? getId() : names[2 * season + (full ? 0 : 1)];
    }

    final String nameAt(long second, boolean full) { return name(getRules().savedAt(second) == 0 ? 0 : 1, full); }

    public String getDisplayName(TextStyle style, Locale locale) {
        heaptest.Locales.requireHostWords(locale);
        return style.asNormal() == TextStyle.NARROW ? getId() : name(2, style.asNormal() == TextStyle.FULL);
    }

    public ZoneId normalized() { return getRules().isFixedOffset() ? getRules().getOffset(Instant.EPOCH) : this; }
    public boolean equals(Object other) { return other instanceof ZoneId zone && getId().equals(zone.getId()); }
    public int hashCode() { return getId().hashCode(); }
    public String toString() { return getId(); }
}
