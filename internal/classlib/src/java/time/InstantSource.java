package java.time;

public interface InstantSource {
    static InstantSource system() { return Clock.systemUTC(); }
    static InstantSource fixed(Instant instant) { return Clock.fixed(instant, ZoneOffset.UTC); }

    Instant instant();

    default long millis() { return instant().toEpochMilli(); }
}
