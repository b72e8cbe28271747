package java.time;

import java.util.function.Supplier;

public abstract class Clock {
    protected Clock() {}

    private static Clock reading(Supplier<Instant> source, ZoneId zone) {
        return new Clock() {
            public Instant instant() { return source.get(); }
            public ZoneId getZone() { return zone; }
            public Clock withZone(ZoneId other) { return reading(source, other); }
        };
    }

    public static Clock systemUTC() { return reading(Instant::now, ZoneOffset.UTC); }
    public static Clock systemDefaultZone() { return reading(Instant::now, ZoneId.systemDefault()); }
    public static Clock fixed(Instant instant, ZoneId zone) { return reading(() -> instant, zone); }
    public static Clock offset(Clock base, Duration span) { return reading(() -> base.instant().plus(span), base.getZone()); }

    public abstract Instant instant();
    public abstract ZoneId getZone();
    public abstract Clock withZone(ZoneId zone);
    public long millis() { return instant().toEpochMilli(); }

    public static Clock system(ZoneId zone) { return reading(Instant::now, zone); }
}
