package java.time.temporal;

public interface TemporalAmount {
    long get(TemporalUnit unit);
    java.util.List<TemporalUnit> getUnits();
    Temporal addTo(Temporal temporal);
    Temporal subtractFrom(Temporal temporal);
}
