package java.time;

/** UTC, which is the simulated host's zone, a fixed offset from it, or one of the regions of ZoneRule. */
public class ZoneId implements java.io.Serializable {
    private static final ZoneId SYSTEM = new ZoneId("UTC", 0, null);

    private final String id;
    final int seconds; // ahead of UTC, in winter
    private final ZoneRule rule;

    ZoneId(String id, int seconds, ZoneRule rule) {
        this.id = id;
        this.seconds = seconds;
        this.rule = rule;
    }

    public static ZoneId systemDefault() {
        heaptest.SystemZone.load();
        return SYSTEM;
    }

    public static ZoneId of(String id) {
        if (id.equals("UTC") || id.equals("GMT") || id.equals("Etc/UTC")) return new ZoneId(id, 0, null);
        if (id.length() < 2 || id.startsWith("+") || id.startsWith("-")) return ZoneOffset.of(id);
        if (id.matches("(UTC|GMT)[-+].*")) return ofOffset(id.substring(0, 3), ZoneOffset.of(id.substring(3)));
        ZoneRule rule = ZoneRule.of(id);
        if (rule == null) throw heaptest.VM.notSimulated("the time zone " + id);
        return new ZoneId(id, rule.minutes() * 60, rule);
    }

    public static ZoneId ofOffset(String prefix, ZoneOffset offset) {
        return prefix.isEmpty() ? offset : new ZoneId(offset.seconds == 0 ? prefix : prefix + offset, offset.seconds, null);
    }

    /** Whether its clocks always agree with the simulated host's. */
    public final boolean isHostTime() { return seconds == 0 && rule == null; }

    /** How many seconds its clocks are ahead of UTC at an instant. */
    final int aheadAt(long second) { return rule != null && rule.isSummer(second, id) ? seconds + 3600 : seconds; }

    /** The instant at which its clocks show a time: the first if they show it twice, and by winter time if they skip it. */
    final long instantOf(long wallSecond) { return wallSecond - aheadAt(wallSecond - seconds - 3600); }

    /** Its short name at an instant. */
    final String nameAt(long second) {
        if (rule == null) return id.equals("Etc/UTC") ? "UTC" : id;
        return rule.isSummer(second, id) ? rule.summerName() : rule.winterName();
    }

    public String getId() { return id; }
    public boolean equals(Object other) { return other instanceof ZoneId zone && id.equals(zone.id); }
    public int hashCode() { return id.hashCode(); }
    public String toString() { return id; }
}
