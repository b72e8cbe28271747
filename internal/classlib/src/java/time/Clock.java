package java.time;

import java.util.function.Function;
import java.util.function.Supplier;

public abstract class Clock implements InstantSource {
    protected Clock() {}

    private static Clock reading(Supplier<Instant> source, ZoneId zone, Function<ZoneId, String> name) {
        return new Clock() {
            public Instant instant() { return source.get(); }
            public ZoneId getZone() { return zone; }
            public Clock withZone(ZoneId other) { return reading(source, other, name); }
            public String toString() { return name.apply(zone); }
        };
    }

    public static Clock systemUTC() { return system(ZoneOffset.UTC); }
    public static Clock systemDefaultZone() { return system(ZoneId.systemDefault()); }
    public static Clock fixed(Instant instant, ZoneId zone) { return reading(() -> instant, zone, in -> "FixedClock[" + instant + "," + in + "]"); }
    public static Clock offset(Clock base, Duration span) { return reading(() -> base.instant().plus(span), base.getZone(), in -> "OffsetClock[" + base.withZone(in) + "," + span + "]"); }

    public abstract Instant instant();
    public abstract ZoneId getZone();
    public abstract Clock withZone(ZoneId zone);
    public long millis() { return instant().toEpochMilli(); }

    public static Clock system(ZoneId zone) { return reading(Instant::now, zone, in -> "SystemClock[" + in + "]"); }

    public static Clock tickMillis(ZoneId zone) { return tick(system(zone), Duration.ofMillis(1)); }
    public static Clock tickSeconds(ZoneId zone) { return tick(system(zone), Duration.ofSeconds(1)); }
    public static Clock tickMinutes(ZoneId zone) { return tick(system(zone), Duration.ofMinutes(1)); }

    public static Clock tick(Clock base, Duration step) {
        if (step.isNegative()) throw new IllegalArgumentException("Tick duration must not be negative");
        if (step.toMillis() == 0) throw heaptest.VM.notSimulated("a clock that ticks in under a millisecond");
        return reading(() -> Instant.ofEpochMilli(Math.floorDiv(base.millis(), step.toMillis()) * step.toMillis()), base.getZone(), in -> "TickClock[" + base.withZone(in) + "," + step + "]");
    }
}
