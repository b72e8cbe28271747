package java.time.temporal;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.LocalTime;

/** The units up to years. */
public enum ChronoUnit implements TemporalUnit {
    NANOS(1), MICROS(1000), MILLIS(1_000_000), SECONDS(1_000_000_000), MINUTES(60_000_000_000L), HOURS(3_600_000_000_000L),
    HALF_DAYS(43_200_000_000_000L), DAYS(86_400_000_000_000L), WEEKS(604_800_000_000_000L),
    MONTHS(2_629_746_000_000_000L), YEARS(31_556_952_000_000_000L);

    private final long nanos; // on average, for months and years

    ChronoUnit(long nanos) { this.nanos = nanos; }

    public Duration getDuration() { return Duration.ofNanos(nanos); }

    public long between(Temporal start, Temporal end) {
        if (isDateBased() && start.wallZone() != null) {
            return between(wall(start), LocalDateTime.ofInstant(Instant.from(end), start.wallZone()));
        }
        if (compareTo(MONTHS) < 0) return Duration.between(start, end).dividedBy(getDuration());
        if (start instanceof Instant || start instanceof LocalTime) throw new UnsupportedTemporalTypeException("Unsupported unit: " + this);
        LocalDateTime from = wall(start), to = wall(end);
        long months = (to.getYear() - from.getYear()) * 12L + to.getMonthValue() - from.getMonthValue();
        int rest = to.getDayOfMonth() != from.getDayOfMonth() ? to.getDayOfMonth() - from.getDayOfMonth() : to.toLocalTime().compareTo(from.toLocalTime());
        if (Long.signum(months) == -Integer.signum(rest)) months += Integer.signum(rest); // the last month is not whole
        return this == YEARS ? months / 12 : months;
    }

    public boolean isDateBased() { return compareTo(DAYS) >= 0; }

    public boolean isTimeBased() { return !isDateBased(); }

    static LocalDateTime wall(TemporalAccessor time) { return LocalDateTime.ofEpochSecond(time.wallSecond(), time.wallNano(), java.time.ZoneOffset.UTC); }

    static String capitalised(String constant) {
        StringBuilder text = new StringBuilder();
        for (String word : constant.split("_")) text.append(word.charAt(0)).append(word.substring(1).toLowerCase());
        return text.toString();
    }

    public String toString() { return capitalised(name()); }
}
