package java.time.zone;

import java.time.*;

public final class ZoneOffsetTransition implements Comparable<ZoneOffsetTransition>, java.io.Serializable {
    private final long epochSecond;
    private final ZoneOffset offsetBefore, offsetAfter;

    ZoneOffsetTransition(long epochSecond, ZoneOffset offsetBefore, ZoneOffset offsetAfter) {
        this.epochSecond = epochSecond;
        this.offsetBefore = offsetBefore;
        this.offsetAfter = offsetAfter;
    }

    public Instant getInstant() { return Instant.ofEpochSecond(epochSecond); }
    public long toEpochSecond() { return epochSecond; }
    public LocalDateTime getDateTimeBefore() { return LocalDateTime.ofEpochSecond(epochSecond, 0, offsetBefore); }
    public LocalDateTime getDateTimeAfter() { return LocalDateTime.ofEpochSecond(epochSecond, 0, offsetAfter); }
    public ZoneOffset getOffsetBefore() { return offsetBefore; }
    public ZoneOffset getOffsetAfter() { return offsetAfter; }
    public Duration getDuration() { return Duration.ofSeconds(offsetAfter.getTotalSeconds() - offsetBefore.getTotalSeconds()); }
    public boolean isGap() { return !isOverlap(); }
    public boolean isOverlap() { return getDuration().isNegative(); }
    public int compareTo(ZoneOffsetTransition other) { return Long.compare(epochSecond, other.epochSecond); }
    public boolean equals(Object other) { return other instanceof ZoneOffsetTransition && toString().equals(other.toString()); }
    public int hashCode() { return Long.hashCode(epochSecond); }
    public String toString() { return "Transition[" + (isGap() ? "Gap" : "Overlap") + " at " + getDateTimeBefore() + offsetBefore + " to " + offsetAfter + "]"; }
}
