package java.time.format;

import heaptest.Dates;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.UnsupportedTemporalTypeException;

public final class DateTimeFormatter {
    public static final DateTimeFormatter ISO_LOCAL_DATE = new DateTimeFormatter("uuuu-MM-dd", false);
    public static final DateTimeFormatter ISO_LOCAL_TIME = new DateTimeFormatter("HH:mm:ss", true);
    public static final DateTimeFormatter ISO_LOCAL_DATE_TIME = new DateTimeFormatter("uuuu-MM-dd'T'HH:mm:ss", true);
    public static final DateTimeFormatter ISO_DATE = ISO_LOCAL_DATE;
    public static final DateTimeFormatter ISO_TIME = ISO_LOCAL_TIME;
    public static final DateTimeFormatter ISO_DATE_TIME = ISO_LOCAL_DATE_TIME;
    public static final DateTimeFormatter BASIC_ISO_DATE = new DateTimeFormatter("uuuuMMdd", false);

    private final String pattern;
    private final boolean fraction; // whether as much of the second's fraction follows as is not zero
    private boolean zoned;

    private DateTimeFormatter(String pattern, boolean fraction) {
        this.pattern = pattern;
        this.fraction = fraction;
    }

    public static DateTimeFormatter ofPattern(String pattern) { return new DateTimeFormatter(pattern, false); }

    public static DateTimeFormatter ofPattern(String pattern, java.util.Locale locale) { return ofPattern(pattern); }

    public DateTimeFormatter withZone(java.time.ZoneId zone) {
        DateTimeFormatter copy = new DateTimeFormatter(pattern, fraction);
        copy.zoned = true;
        return copy;
    }

    /** Throws if the pattern names a field that this kind of value lacks. */
    private void checkFields(TemporalAccessor time) {
        String lacking = time instanceof LocalDate ? "HhmsSa" : time instanceof LocalTime ? "yuMdDE" : "";
        if (time instanceof Instant && !zoned) lacking = "yuMdDEHhmsa";
        boolean quoted = false;
        for (int at = 0; at < pattern.length(); at++) {
            char letter = pattern.charAt(at);
            quoted ^= letter == '\'';
            if (quoted || lacking.indexOf(letter) < 0) continue;
            String[] fields = {
                "YearOfEra", "Year", "MonthOfYear", "DayOfMonth", "DayOfYear", "DayOfWeek",
                "HourOfDay", "ClockHourOfAmPm", "MinuteOfHour", "SecondOfMinute", "NanoOfSecond", "AmPmOfDay",
            };
            throw new UnsupportedTemporalTypeException("Unsupported field: " + fields["yuMdDEHhmsSa".indexOf(letter)]);
        }
    }

    public String format(TemporalAccessor time) {
        checkFields(time);
        String text = Dates.format(pattern, time.wallSecond(), time.wallNano(), true);
        return fraction ? text + Dates.fraction(time.wallNano()).replaceFirst("0+$", "") : text;
    }
}
