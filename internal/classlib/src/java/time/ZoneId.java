package java.time;

/** The one zone that there is, under its several names: the simulated host's, UTC. */
public class ZoneId {
    private static final ZoneId SYSTEM = new ZoneId("UTC");

    private final String id;

    ZoneId(String id) { this.id = id; }

    public static ZoneId systemDefault() { return SYSTEM; }

    public static ZoneId of(String id) {
        if (id.equals("UTC") || id.equals("GMT") || id.equals("Etc/UTC")) return new ZoneId(id);
        if (id.equals("Z")) return ZoneOffset.UTC;
        throw heaptest.VM.notSimulated("the time zone " + id + " (the simulated host is in UTC)");
    }

    public String getId() { return id; }

    public boolean equals(Object other) { return other instanceof ZoneId zone && id.equals(zone.id); }

    public int hashCode() { return id.hashCode(); }

    public String toString() { return id; }
}
