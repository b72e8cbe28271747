package java.time;

import java.time.temporal.Temporal;

/** A date and time at the offset Z. */
public final class OffsetDateTime implements Temporal, java.io.Serializable {
    private final LocalDateTime local;

    private OffsetDateTime(LocalDateTime local) { this.local = local; }

    public static OffsetDateTime now() { return new OffsetDateTime(LocalDateTime.now()); }
    public static OffsetDateTime now(ZoneId zone) { return now(); }
    public static OffsetDateTime ofInstant(Instant instant, ZoneId zone) { return new OffsetDateTime(LocalDateTime.ofInstant(instant, zone)); }

    public long wallSecond() { return local.wallSecond(); }
    public int wallNano() { return local.wallNano(); }
    public int getYear() { return local.getYear(); }
    public int getHour() { return local.getHour(); }
    public LocalDateTime toLocalDateTime() { return local; }
    public Instant toInstant() { return local.toInstant(ZoneOffset.UTC); }
    public boolean equals(Object other) { return other instanceof OffsetDateTime that && local.equals(that.local); }
    public int hashCode() { return local.hashCode(); }
    public String toString() { return local + "Z"; }
}
