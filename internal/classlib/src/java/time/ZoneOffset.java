package java.time;

import java.time.temporal.*;
import java.time.zone.ZoneRules;

public final class ZoneOffset extends ZoneId implements heaptest.Fielded, TemporalAdjuster, Comparable<ZoneOffset> {
    private static final int MOST = 18 * 3600, QUARTER_HOUR = 900;
    private static final ZoneOffset[] SHARED = new ZoneOffset[2 * MOST / QUARTER_HOUR + 1];

    public static final ZoneOffset UTC = ofTotalSeconds(0), MIN = ofTotalSeconds(-MOST), MAX = ofTotalSeconds(MOST);

    private final int totalSeconds;
    private String id;

    private ZoneOffset(int totalSeconds) { this.totalSeconds = totalSeconds; }

    public static ZoneOffset ofTotalSeconds(int seconds) {
        if (seconds < -MOST || seconds > MOST) throw new DateTimeException("Zone offset not in valid range: -18:00 to +18:00");
        if (seconds % QUARTER_HOUR != 0) return new ZoneOffset(seconds);
        int slot = (seconds + MOST) / QUARTER_HOUR;
        return SHARED[slot] != null ? SHARED[slot] : (SHARED[slot] = new ZoneOffset(seconds));
    }

    public static ZoneOffset ofHours(int hours) { return ofHoursMinutesSeconds(hours, 0, 0); }
    public static ZoneOffset ofHoursMinutes(int hours, int minutes) { return ofHoursMinutesSeconds(hours, minutes, 0); }

    public static ZoneOffset ofHoursMinutesSeconds(int hours, int minutes, int seconds) {
        check("hours", hours, 18);
        if (hours * (long) minutes < 0 || hours * (long) seconds < 0) {
            throw new DateTimeException("Zone offset minutes and seconds must be " + (hours > 0 ? "positive because hours is positive" : "negative because hours is negative"));
        }
        if (minutes * (long) seconds < 0) throw new DateTimeException("Zone offset minutes and seconds must have the same sign");
        return ofTotalSeconds(hours * 3600 + check("minutes", minutes, 59) * 60 + check("seconds", seconds, 59));
    }

    private static int check(String part, int value, int most) {
        if (value >= -most && value <= most) return value;
        throw new DateTimeException("Zone offset " + part + " not in valid range: value " + value + " is not in the range -" + most + " to " + most);
    }

    public static ZoneOffset of(String id) {
        if (id.equals("Z")) return UTC;
        if (!id.matches("[-+](\\d|\\d\\d((\\d\\d){0,2}|(:\\d\\d){1,2}))")) throw new DateTimeException("Invalid ID for ZoneOffset, invalid format: " + id);
        String digits = id.replace(":", "");
        int all = Integer.parseInt(digits) * (digits.length() <= 3 ? 10_000 : digits.length() == 5 ? 100 : 1);
        return ofHoursMinutesSeconds(all / 10_000, all / 100 % 100, all % 100);
    }

    public static ZoneOffset from(TemporalAccessor time) {
        heaptest.Fielded.require("ZoneOffset", time, ChronoField.OFFSET_SECONDS);
        return ofTotalSeconds(time.get(ChronoField.OFFSET_SECONDS));
    }

    public String getId() {
        if (id == null) id = totalSeconds == 0 ? "Z" : (totalSeconds < 0 ? "-" : "+").concat(LocalTime.ofSecondOfDay(Math.abs(totalSeconds)).toString());
        return id;
    }

    int aheadAt(long second) { return totalSeconds; }

    public ZoneRules getRules() { return ZoneRules.of(this); }
    public boolean hasField(ChronoField field) { return field == ChronoField.OFFSET_SECONDS; }
    public long readField(ChronoField field) { return totalSeconds; }
    public Temporal adjustInto(Temporal time) { return time.with(ChronoField.OFFSET_SECONDS, totalSeconds); }
    public int getTotalSeconds() { return totalSeconds; }
    public int compareTo(ZoneOffset other) { return other.totalSeconds - totalSeconds; }
    public int hashCode() { return totalSeconds; }
}
