package java.time;

public final class ZoneOffset extends ZoneId implements Comparable<ZoneOffset> {
    public static final ZoneOffset UTC = new ZoneOffset("Z", 0);

    private ZoneOffset(String id, int seconds) { super(id, seconds, null); }

    public static ZoneOffset ofTotalSeconds(int seconds) {
        if (seconds == 0) return UTC;
        if (seconds < -64_800 || seconds > 64_800) throw new DateTimeException("Zone offset not in valid range: -18:00 to +18:00");
        return new ZoneOffset((seconds < 0 ? "-" : "+") + LocalTime.ofSecondOfDay(Math.abs(seconds)), seconds);
    }

    public static ZoneOffset ofHours(int hours) { return ofHoursMinutes(hours, 0); }

    public static ZoneOffset ofHoursMinutes(int hours, int minutes) {
        if (hours < -18 || hours > 18) throw new DateTimeException("Zone offset hours not in valid range: value " + hours + " is not in the range -18 to 18");
        if (minutes < -59 || minutes > 59) throw new DateTimeException("Zone offset minutes not in valid range: value " + minutes + " is not in the range -59 to 59");
        if (hours * minutes < 0) throw new DateTimeException("Zone offset minutes and seconds must be " + (hours > 0 ? "positive because hours is positive" : "negative because hours is negative"));
        return ofTotalSeconds(hours * 3600 + minutes * 60);
    }

    public static ZoneOffset of(String id) {
        if (id.equals("Z")) return UTC;
        if (!id.matches("[-+](\\d|\\d\\d(:?\\d\\d)?)")) throw heaptest.VM.notSimulated("the zone offset \"" + id + "\"");
        int digits = Integer.parseInt(id.replace(":", ""));
        return id.length() <= 3 ? ofHours(digits) : ofHoursMinutes(digits / 100, digits % 100);
    }

    public int getTotalSeconds() { return seconds; }
    public int compareTo(ZoneOffset other) { return other.seconds - seconds; }
    public int hashCode() { return seconds; }
}
