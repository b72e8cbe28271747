package heaptest;

/** Stands for the rules of the system's time zone, which the JDK loads when they are first wanted. */
public final class SystemZone {
    private SystemZone() {}

    public static void load() {}

    public static long nowMicros() { return Dates.nowMicros(); }
}
