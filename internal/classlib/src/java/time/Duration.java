package java.time;

import static heaptest.Dates.SECOND;

import java.math.BigInteger;
import java.time.temporal.*;

public final class Duration implements TemporalAmount, java.io.Serializable, Comparable<Duration> {
    public static final Duration ZERO = new Duration(0, 0);

    private final long seconds;
    private final int nanos; // never negative

    private Duration(long seconds, long nanos) {
        this.seconds = Math.addExact(seconds, Math.floorDiv(nanos, SECOND));
        this.nanos = (int) Math.floorMod(nanos, SECOND);
    }

    public static Duration ofNanos(long nanos) { return new Duration(0, nanos); }

    public static Duration ofMillis(long millis) { return new Duration(millis / 1000, millis % 1000 * 1_000_000); }

    public static Duration ofSeconds(long seconds) { return new Duration(seconds, 0); }

    public static Duration ofSeconds(long seconds, long nanos) { return new Duration(seconds, nanos); }

    public static Duration ofMinutes(long minutes) { return ofSeconds(Math.multiplyExact(minutes, 60L)); }

    public static Duration ofHours(long hours) { return ofSeconds(Math.multiplyExact(hours, 3600L)); }

    public static Duration ofDays(long days) { return ofSeconds(Math.multiplyExact(days, 86_400L)); }

    public static Duration of(long amount, TemporalUnit unit) {
        if (unit.isDurationEstimated() && unit != ChronoUnit.DAYS) throw new UnsupportedTemporalTypeException("Unit must not have an estimated duration");
        return unit.getDuration().multipliedBy(amount);
    }

    public long getSeconds() { return seconds; }

    public int getNano() { return nanos; }

    public boolean isZero() { return seconds == 0 && nanos == 0; }

    public boolean isNegative() { return seconds < 0; }

    public long toNanos() { return Math.addExact(Math.multiplyExact(seconds, SECOND), nanos); }

    public long toMillis() { return Math.addExact(Math.multiplyExact(seconds, 1000L), (nanos + (seconds < 0 ? 999_999 : 0)) / 1_000_000); }

    public long toSeconds() { return seconds; }

    public long toMinutes() { return seconds / 60; }

    public long toHours() { return seconds / 3600; }

    public long toDays() { return seconds / 86_400; }

    public long toDaysPart() { return toDays(); }

    public int toHoursPart() { return (int) (toHours() % 24); }

    public int toMinutesPart() { return (int) (toMinutes() % 60); }

    public int toSecondsPart() { return (int) (seconds % 60); }

    public int toMillisPart() { return nanos / 1_000_000; }

    public int toNanosPart() { return nanos; }

    public Duration plus(Duration other) { return new Duration(Math.addExact(seconds, other.seconds), nanos + other.nanos); }

    public Duration plusNanos(long nanos) { return plus(ofNanos(nanos)); }

    public Duration plusMillis(long millis) { return plus(ofMillis(millis)); }

    public Duration plusSeconds(long seconds) { return plus(ofSeconds(seconds)); }

    public Duration plusMinutes(long minutes) { return plus(ofMinutes(minutes)); }

    public Duration plusHours(long hours) { return plus(ofHours(hours)); }

    public Duration plusDays(long days) { return plus(ofDays(days)); }

    public Duration minus(Duration other) { return plus(other.negated()); }

    public Duration minusMillis(long millis) { return plusMillis(-millis); }

    public Duration minusSeconds(long seconds) { return plusSeconds(-seconds); }

    public Duration minusMinutes(long minutes) { return plusMinutes(-minutes); }

    public Duration negated() { return new Duration(Math.negateExact(seconds), -nanos); }

    public Duration abs() { return isNegative() ? negated() : this; }

    public Duration multipliedBy(long factor) {
        long whole = Math.addExact(Math.multiplyExact(seconds, factor), factor / SECOND * nanos);
        return new Duration(whole, factor % SECOND * nanos);
    }

    private BigInteger allNanos() { return BigInteger.valueOf(seconds).multiply(BigInteger.valueOf(SECOND)).add(BigInteger.valueOf(nanos)); }

    public Duration dividedBy(long divisor) {
        if (divisor == 0) throw new ArithmeticException("Cannot divide by zero");
        BigInteger[] parts = allNanos().divide(BigInteger.valueOf(divisor)).divideAndRemainder(BigInteger.valueOf(SECOND));
        return new Duration(parts[0].longValue(), parts[1].longValue());
    }

    public long dividedBy(Duration divisor) { return allNanos().divide(divisor.allNanos()).longValueExact(); }

    public int compareTo(Duration other) { return seconds != other.seconds ? Long.compare(seconds, other.seconds) : nanos - other.nanos; }

    public boolean equals(Object other) { return other instanceof Duration && compareTo((Duration) other) == 0; }

    public int hashCode() { return Long.hashCode(seconds) + 51 * nanos; }

    public String toString() {
        Duration size = abs();
        String sign = isNegative() ? "-" : "";
        StringBuilder text = new StringBuilder("PT");
        if (size.toHours() > 0) text.append(sign).append(size.toHours()).append('H');
        if (size.toMinutesPart() > 0) text.append(sign).append(size.toMinutesPart()).append('M');
        if (size.toSecondsPart() == 0 && nanos == 0 && !isZero()) return text.toString();
        text.append(sign).append(size.toSecondsPart()).append(heaptest.Dates.fraction(size.nanos));
        while (nanos != 0 && text.charAt(text.length() - 1) == '0') text.setLength(text.length() - 1);
        return text.append('S').toString();
    }

    public Duration minusHours(long hours) { return plusHours(-hours); }

    public Duration minusDays(long days) { return plusDays(-days); }

    public static Duration parse(CharSequence text) {
        java.util.regex.Matcher parts = java.util.regex.Pattern.compile("(?i)([-+]?)P(?=.)(?:([-+]?\\d+)D)?(?:T(?=.)(?:([-+]?\\d+)H)?(?:([-+]?\\d+)M)?(?:([-+]?\\d+(?:\\.\\d{0,9})?)S)?)?").matcher(text);
        if (!parts.matches()) throw new java.time.format.DateTimeParseException("Text cannot be parsed to a Duration", text, 0);
        Duration sum = ZERO;
        long[] units = {86_400, 3600, 60, 1};
        for (int i = 0; i < units.length; i++) {
            if (parts.group(i + 2) != null) sum = sum.plus(ofNanos(new java.math.BigDecimal(parts.group(i + 2)).movePointRight(9).longValueExact()).multipliedBy(units[i]));
        }
        return parts.group(1).equals("-") ? sum.negated() : sum;
    }

    public Duration plus(long amount, TemporalUnit unit) { return plus(of(amount, unit)); }

    public Duration minus(long amount, TemporalUnit unit) { return minus(of(amount, unit)); }

    public Duration minusNanos(long nanos) { return minus(ofNanos(nanos)); }

    public Duration withNanos(int nanos) { return new Duration(seconds, heaptest.Dates.check("NanoOfSecond", nanos, 0, 999_999_999)); }

    public Duration withSeconds(long seconds) { return new Duration(seconds, nanos); }

    public Duration truncatedTo(TemporalUnit unit) { return minusNanos(allNanos().remainder(BigInteger.valueOf(grain(unit))).longValue()); }

    public long get(TemporalUnit unit) {
        if (unit == ChronoUnit.SECONDS) return seconds;
        if (unit == ChronoUnit.NANOS) return nanos;
        throw new UnsupportedTemporalTypeException("Unsupported unit: " + unit);
    }

    public boolean isPositive() { return !isNegative() && !isZero(); }

    public static Duration between(Temporal start, Temporal end) {
        if (start instanceof Instant from) {
            Instant to = Instant.from(end);
            return new Duration(to.getEpochSecond() - from.getEpochSecond(), to.getNano() - from.getNano());
        }
        if (start instanceof Zoned<?> from) return between(from.toInstant(), ZonedDateTime.from(end));
        if (start instanceof LocalDateTime from) return between(from.toInstant(ZoneOffset.UTC), LocalDateTime.from(end).toInstant(ZoneOffset.UTC));
        return ofNanos(start.until(end, start.isSupported(ChronoUnit.NANOS) ? ChronoUnit.NANOS : ChronoUnit.SECONDS));
    }

    public static Duration from(TemporalAmount amount) {
        Duration sum = ZERO;
        for (TemporalUnit unit : amount.getUnits()) sum = sum.plus(amount.get(unit), unit);
        return sum;
    }

    /** How many whole units of at most a day it holds. */
    long count(ChronoUnit unit) {
        if (isNegative()) return -negated().count(unit);
        return unit.nanos >= SECOND ? seconds / (unit.nanos / SECOND) : Math.addExact(Math.multiplyExact(seconds, SECOND / unit.nanos), nanos / unit.nanos);
    }

    /** The nanoseconds of a unit to truncate to. */
    static long grain(TemporalUnit unit) {
        if (unit.getDuration().seconds > 86_400) throw new UnsupportedTemporalTypeException("Unit is too large to be used for truncation");
        return unit.getDuration().toNanos();
    }

    public java.util.List<TemporalUnit> getUnits() { return java.util.List.of(ChronoUnit.SECONDS, ChronoUnit.NANOS); }

    public Temporal addTo(Temporal time) {
        if (time instanceof Instant instant) return instant.after(this);
        if (seconds != 0) time = time.plus(seconds, ChronoUnit.SECONDS);
        return nanos == 0 ? time : time.plus(nanos, ChronoUnit.NANOS);
    }

    public Temporal subtractFrom(Temporal time) { return negated().addTo(time); }
}
