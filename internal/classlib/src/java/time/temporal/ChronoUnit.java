package java.time.temporal;

import java.time.Duration;

public enum ChronoUnit implements TemporalUnit {
    NANOS(1, 0), MICROS(1000, 0), MILLIS(1_000_000, 0), SECONDS(1_000_000_000, 0), MINUTES(60_000_000_000L, 0), HOURS(3_600_000_000_000L, 0),
    HALF_DAYS(43_200_000_000_000L, 0), DAYS(86_400_000_000_000L, 0), WEEKS(604_800_000_000_000L, 0),
    MONTHS(0, 1), YEARS(0, 12), DECADES(0, 120), CENTURIES(0, 1200), MILLENNIA(0, 12_000), ERAS(0, 12_000_000_000L), FOREVER(0, 0);

    private static final long AVERAGE_MONTH = 2_629_746; // in seconds

    /** A unit is so many of one or the other. */
    final long nanos, months;

    ChronoUnit(long nanos, long months) {
        this.nanos = nanos;
        this.months = months;
    }

    public Duration getDuration() {
        if (this == FOREVER) return Duration.ofSeconds(Long.MAX_VALUE, 999_999_999);
        return nanos > 0 ? Duration.ofNanos(nanos) : Duration.ofSeconds(months * AVERAGE_MONTH);
    }

    public boolean isDurationEstimated() { return !isTimeBased(); }
    public boolean isDateBased() { return !isTimeBased() && this != FOREVER; }
    public boolean isTimeBased() { return compareTo(DAYS) < 0; }
    public boolean isSupportedBy(Temporal time) { return time.isSupported(this); }
    public <R extends Temporal> R addTo(R time, long amount) { return (R) time.plus(amount, this); }
    public long between(Temporal start, Temporal end) { return start.until(end, this); }

    static String capitalised(String constant) {
        StringBuilder text = new StringBuilder();
        for (String word : constant.split("_")) text.append(word.charAt(0)).append(word.substring(1).toLowerCase());
        return text.toString();
    }

    public String toString() { return capitalised(name()); }
}
