package java.time.format;

import heaptest.Dates;
import java.time.temporal.TemporalAccessor;

public final class DateTimeFormatter {
    public static final DateTimeFormatter ISO_LOCAL_DATE = new DateTimeFormatter("yyyy-MM-dd", false);
    public static final DateTimeFormatter ISO_LOCAL_TIME = new DateTimeFormatter("HH:mm:ss", true);
    public static final DateTimeFormatter ISO_LOCAL_DATE_TIME = new DateTimeFormatter("yyyy-MM-dd'T'HH:mm:ss", true);
    public static final DateTimeFormatter ISO_DATE = ISO_LOCAL_DATE;
    public static final DateTimeFormatter ISO_TIME = ISO_LOCAL_TIME;
    public static final DateTimeFormatter ISO_DATE_TIME = ISO_LOCAL_DATE_TIME;
    public static final DateTimeFormatter BASIC_ISO_DATE = new DateTimeFormatter("yyyyMMdd", false);

    private final String pattern;
    private final boolean fraction; // whether as much of the second's fraction follows as is not zero

    private DateTimeFormatter(String pattern, boolean fraction) {
        this.pattern = pattern;
        this.fraction = fraction;
    }

    public static DateTimeFormatter ofPattern(String pattern) { return new DateTimeFormatter(pattern, false); }

    public static DateTimeFormatter ofPattern(String pattern, java.util.Locale locale) { return ofPattern(pattern); }

    public DateTimeFormatter withZone(java.time.ZoneId zone) { return this; }

    public String format(TemporalAccessor time) {
        String text = Dates.format(pattern, time.wallSecond(), time.wallNano(), true);
        return fraction ? text + Dates.fraction(time.wallNano()).replaceFirst("0+$", "") : text;
    }
}
