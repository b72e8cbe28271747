package java.time.temporal;

public interface TemporalField {
    TemporalUnit getBaseUnit();
    TemporalUnit getRangeUnit();
    ValueRange range();
    boolean isDateBased();
    boolean isTimeBased();
    boolean isSupportedBy(TemporalAccessor time);
    ValueRange rangeRefinedBy(TemporalAccessor time);
    long getFrom(TemporalAccessor time);
    <R extends Temporal> R adjustInto(R time, long value);
}
