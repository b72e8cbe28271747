package java.util.concurrent;

public enum TimeUnit {
    NANOSECONDS(1L), MICROSECONDS(1_000L), MILLISECONDS(1_000_000L), SECONDS(1_000_000_000L),
    MINUTES(60_000_000_000L), HOURS(3_600_000_000_000L), DAYS(86_400_000_000_000L);

    private final long nanos;

    TimeUnit(long nanos) { this.nanos = nanos; }

    public long convert(long amount, TimeUnit unit) {
        if (unit.nanos < nanos) return amount / (nanos / unit.nanos);
        long factor = unit.nanos / nanos, most = Long.MAX_VALUE / factor;
        return amount > most ? Long.MAX_VALUE : amount < -most ? Long.MIN_VALUE : amount * factor;
    }

    public long convert(java.time.Duration duration) { return convert(duration.toNanos(), NANOSECONDS); }
    public long toNanos(long amount) { return NANOSECONDS.convert(amount, this); }
    public long toMicros(long amount) { return MICROSECONDS.convert(amount, this); }
    public long toMillis(long amount) { return MILLISECONDS.convert(amount, this); }
    public long toSeconds(long amount) { return SECONDS.convert(amount, this); }
    public long toMinutes(long amount) { return MINUTES.convert(amount, this); }
    public long toHours(long amount) { return HOURS.convert(amount, this); }
    public long toDays(long amount) { return DAYS.convert(amount, this); }

    private int oddNanos(long amount) { return nanos < 1_000_000 ? (int) (toNanos(amount) % 1_000_000) : 0; }

    public void sleep(long timeout) throws InterruptedException {
        if (timeout > 0) Thread.sleep(toMillis(timeout), oddNanos(timeout));
    }

    public void timedWait(Object monitor, long timeout) throws InterruptedException {
        if (timeout > 0) monitor.wait(toMillis(timeout), oddNanos(timeout));
    }

    public void timedJoin(Thread thread, long timeout) throws InterruptedException {
        if (timeout > 0) thread.join(toMillis(timeout), oddNanos(timeout));
    }

    public java.time.temporal.ChronoUnit toChronoUnit() { return java.time.temporal.ChronoUnit.values()[this == DAYS ? ordinal() + 1 : ordinal()]; }

    public static TimeUnit of(java.time.temporal.ChronoUnit unit) {
        for (TimeUnit each : values()) if (each.toChronoUnit() == unit) return each;
        throw new IllegalArgumentException("No TimeUnit equivalent for " + unit);
    }
}
