package java.time.temporal;

public interface TemporalAccessor extends heaptest.Moment {
    /** Its fields, as seconds since 1970 in UTC, which is the simulated host's zone. */
    long wallSecond();

    /** The nanoseconds past wallSecond. */
    int wallNano();

    default long wallMillis() { return wallSecond() * 1000 + wallNano() / 1_000_000; }
}
