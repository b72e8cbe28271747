package heaptest;

import java.time.temporal.*;

/** A value of java.time that can be changed and moved, by the standard fields and units. */
public interface Stepped<T extends Stepped<T>> extends Fielded, Temporal {
    boolean hasUnit(ChronoUnit unit);

    /** The value is in the field's widest range. */
    T withField(ChronoField field, long value);

    T plusUnits(long amount, ChronoUnit unit);

    long unitsUntil(Temporal end, ChronoUnit unit);

    default ChronoUnit supported(ChronoUnit unit) {
        if (!hasUnit(unit)) throw new UnsupportedTemporalTypeException("Unsupported unit: " + unit);
        return unit;
    }

    default boolean isSupported(TemporalUnit unit) { return unit instanceof ChronoUnit standard ? hasUnit(standard) : unit != null && unit.isSupportedBy(this); }
    default T with(TemporalAdjuster adjuster) { return (T) adjuster.adjustInto(this); }
    default T with(TemporalField field, long value) { return field instanceof ChronoField standard ? withField(supported(standard), standard.checkValidValue(value)) : field.adjustInto((T) this, value); }
    default T plus(TemporalAmount amount) { return (T) amount.addTo(this); }
    default T minus(TemporalAmount amount) { return (T) amount.subtractFrom(this); }
    default T plus(long amount, TemporalUnit unit) { return unit instanceof ChronoUnit standard ? plusUnits(amount, supported(standard)) : unit.addTo((T) this, amount); }
    default T minus(long amount, TemporalUnit unit) { return plus(-amount, unit); }
    default long until(Temporal end, TemporalUnit unit) { return unit instanceof ChronoUnit standard ? unitsUntil(end, supported(standard)) : unit.between(this, end); }
}
