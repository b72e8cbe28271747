package heaptest;

/** The calendar, which is Gregorian and in UTC. */
public final class Dates {
    public static final long SECOND = 1_000_000_000L, DAY = 86_400 * SECOND; // in nanoseconds
    public static final long FIRST_DAY = -365_243_219_162L, LAST_DAY = 365_241_780_471L; // of the years with nine digits

    private Dates() {}

    /** What the JDK knows of a locale, a currency or a zone, by a key of its data; null if it is not on record. */
    public static native String[] regional(String key);

    public static native long nowMicros();

    /** Applies a pattern of SimpleDateFormat or, if modern, of DateTimeFormatter. */
    public static native String format(String pattern, long second, int nano, boolean modern);

    /** A day's year, month and day of the month, as year << 16 | month << 8 | day. */
    public static native long civil(long epochDay);

    /** A month or a day that is out of range carries over. */
    public static native long epochDay(int year, int month, int day);

    public static String format(String pattern, long millis) {
        return format(pattern, Math.floorDiv(millis, 1000L), Math.floorMod(millis, 1000) * 1_000_000, false);
    }

    /** A day as ISO 8601 has it, where a year of over four digits has a sign. */
    public static String iso(long epochDay) {
        long year = civil(epochDay) >> 16;
        if (year >= 0 && year <= 9999) return format("yyyy-MM-dd", epochDay * 86_400, 0, true);
        return String.format("%+05d", year).concat(format("-MM-dd", epochDay * 86_400, 0, true));
    }

    /** A fraction of a second as ISO 8601 is written in Java: in threes, and nothing for none. */
    public static String fraction(int nano) {
        return nano == 0 ? "" : format(nano % 1_000_000 == 0 ? ".SSS" : nano % 1000 == 0 ? ".SSSSSS" : ".SSSSSSSSS", 0, nano, true);
    }

    public static int check(String field, long value, long least, long most) {
        if (value >= least && value <= most) return (int) value;
        String range = least + " - " + (most == 31 ? "28/31" : most == 366 ? "365/366" : most);
        throw new java.time.DateTimeException("Invalid value for " + field + " (valid values " + range + "): " + value);
    }
}
