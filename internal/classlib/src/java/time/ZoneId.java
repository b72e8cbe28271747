package java.time;

/** The one zone that there is: the simulated host's, UTC. */
public class ZoneId {
    private static final ZoneId SYSTEM = new ZoneId();

    ZoneId() {}

    public static ZoneId systemDefault() { return SYSTEM; }

    public String getId() { return "UTC"; }

    public String toString() { return getId(); }
}
