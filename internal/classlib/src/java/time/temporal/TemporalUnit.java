package java.time.temporal;

public interface TemporalUnit {
    java.time.Duration getDuration();

    long between(Temporal start, Temporal end);

    boolean isDateBased();
}
