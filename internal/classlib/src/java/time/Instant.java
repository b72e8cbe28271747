package java.time;

import heaptest.Dates;
import heaptest.Fielded;
import heaptest.Stepped;
import java.time.format.DateTimeFormatter;
import java.time.temporal.*;

public final class Instant implements Stepped<Instant>, TemporalAdjuster, java.io.Serializable, Comparable<Instant> {
    private static final long FIRST = -31_557_014_167_219_200L, LAST = 31_556_889_864_403_199L;

    public static final Instant EPOCH = new Instant(0, 0), MIN = new Instant(FIRST, 0), MAX = new Instant(LAST, 999_999_999);

    private final long second;
    private final int nano;

    private Instant(long second, long nanos) {
        this.second = Math.addExact(second, Math.floorDiv(nanos, Dates.SECOND));
        nano = (int) Math.floorMod(nanos, Dates.SECOND);
        if (this.second < FIRST || this.second > LAST) throw new DateTimeException("Instant exceeds minimum or maximum instant");
    }

    public static Instant now() {
        long micros = Dates.nowMicros();
        return new Instant(micros / 1_000_000, micros % 1_000_000 * 1000);
    }

    public static Instant ofEpochSecond(long second) { return new Instant(second, 0); }

    public static Instant ofEpochSecond(long second, long nanos) { return new Instant(second, nanos); }

    public static Instant ofEpochMilli(long millis) { return EPOCH.plusMillis(millis); }

    public long getEpochSecond() { return second; }

    public int getNano() { return nano; }

    public long toEpochMilli() { return Math.addExact(Math.multiplyExact(second, 1000L), nano / 1_000_000); }

    Instant after(Duration span) { return new Instant(Math.addExact(second, span.getSeconds()), nano + span.getNano()); }

    public Instant plusSeconds(long seconds) { return new Instant(Math.addExact(second, seconds), nano); }

    public Instant plusMillis(long millis) { return new Instant(second + millis / 1000, nano + millis % 1000 * 1_000_000); }

    public Instant plusNanos(long nanos) { return after(Duration.ofNanos(nanos)); }

    public Instant minusSeconds(long seconds) { return plusSeconds(-seconds); }

    public Instant minusMillis(long millis) { return plusMillis(-millis); }

    public Instant truncatedTo(TemporalUnit unit) {
        return plusNanos(-((Math.floorMod(second, 86_400) * Dates.SECOND + nano) % Duration.grain(unit)));
    }

    public boolean isBefore(Instant other) { return compareTo(other) < 0; }

    public boolean isAfter(Instant other) { return compareTo(other) > 0; }

    public int compareTo(Instant other) { return second != other.second ? Long.compare(second, other.second) : nano - other.nano; }

    public boolean equals(Object other) { return other instanceof Instant && compareTo((Instant) other) == 0; }

    public int hashCode() { return Long.hashCode(second) + 51 * nano; }

    public String toString() { return Dates.iso(Math.floorDiv(second, 86_400L)) + Dates.format("'T'HH:mm:ss", second, 0, true) + Dates.fraction(nano) + "Z"; }

    public static Instant now(Clock clock) { return clock.instant(); }

    public ZonedDateTime atZone(ZoneId zone) { return ZonedDateTime.ofInstant(this, zone); }

    public OffsetDateTime atOffset(ZoneOffset offset) { return OffsetDateTime.ofInstant(this, offset); }

    public Instant minusNanos(long nanos) { return plusNanos(-nanos); }

    public Duration until(Instant end) { return Duration.between(this, end); }

    public static Instant parse(CharSequence text) { return DateTimeFormatter.ISO_INSTANT.parse(text, Instant::from); }

    public static Instant from(TemporalAccessor time) {
        if (time instanceof Instant same) return same;
        Fielded.require("Instant", time, ChronoField.INSTANT_SECONDS, ChronoField.NANO_OF_SECOND);
        return new Instant(time.getLong(ChronoField.INSTANT_SECONDS), time.getLong(ChronoField.NANO_OF_SECOND));
    }

    public Temporal adjustInto(Temporal time) { return time.with(ChronoField.INSTANT_SECONDS, second).with(ChronoField.NANO_OF_SECOND, nano); }

    public boolean hasField(ChronoField field) { return field == ChronoField.INSTANT_SECONDS || field.getRangeUnit() == ChronoUnit.SECONDS; }

    public long readField(ChronoField field) { return field.isTimeBased() ? field.ofDay(nano) : second; }

    public Instant withField(ChronoField field, long value) { return field.isTimeBased() ? new Instant(second, field.intoDay(nano, value)) : new Instant(value, nano); }

    public boolean hasUnit(ChronoUnit unit) { return unit.compareTo(ChronoUnit.DAYS) <= 0; }

    public Instant plusUnits(long amount, ChronoUnit unit) { return after(Duration.of(amount, unit)); }

    public long unitsUntil(Temporal end, ChronoUnit unit) { return until(from(end)).count(unit); }
}
