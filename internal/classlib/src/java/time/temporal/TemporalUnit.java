package java.time.temporal;

public interface TemporalUnit {
    java.time.Duration getDuration();
    boolean isDurationEstimated();
    boolean isDateBased();
    boolean isTimeBased();
    <R extends Temporal> R addTo(R time, long amount);
    long between(Temporal start, Temporal end);

    default boolean isSupportedBy(Temporal time) { return isDateBased() ? time.isSupported(ChronoUnit.DAYS) : time.isSupported(ChronoUnit.NANOS); }
}
