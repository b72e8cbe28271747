package java.time.temporal;

public interface TemporalField {
    long getFrom(TemporalAccessor time);

    default boolean isSupportedBy(TemporalAccessor time) { return ChronoField.EPOCH_DAY.isSupportedBy(time); }
}
