package heaptest;

/** A date or a time that a format string's %t accepts. */
public interface Moment {
    /** Its fields, as milliseconds since 1970 in UTC, which is the simulated host's zone. */
    long wallMillis();

    default boolean showsHostTime() { return true; }
}
