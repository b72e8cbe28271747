package java.text;

import heaptest.Locales;
import java.util.Date;
import java.util.Locale;
import java.util.TimeZone;

public abstract class DateFormat extends Format {
    public static final int FULL = 0, LONG = 1, MEDIUM = 2, SHORT = 3, DEFAULT = MEDIUM;

    TimeZone zone; // null for the host's
    boolean strict;

    DateFormat() {}

    private static final int NONE = 4;

    static String pattern(int date, int time, Locale locale) { return Locales.data(locale, "legacy")[5 * date + time]; }

    private static DateFormat in(Locale locale, int date, int time) { return new SimpleDateFormat(pattern(date, time, locale), locale); }

    public static DateFormat getInstance() { return new SimpleDateFormat(); }
    public static DateFormat getDateInstance() { return getDateInstance(DEFAULT); }
    public static DateFormat getDateInstance(int style) { return getDateInstance(style, heaptest.Format.locale); }
    public static DateFormat getDateInstance(int style, Locale locale) { return in(locale, style, NONE); }
    public static DateFormat getTimeInstance() { return getTimeInstance(DEFAULT); }
    public static DateFormat getTimeInstance(int style) { return getTimeInstance(style, heaptest.Format.locale); }
    public static DateFormat getTimeInstance(int style, Locale locale) { return in(locale, NONE, style); }
    public static DateFormat getDateTimeInstance() { return getDateTimeInstance(DEFAULT, DEFAULT); }
    public static DateFormat getDateTimeInstance(int date, int time) { return getDateTimeInstance(date, time, heaptest.Format.locale); }
    public static DateFormat getDateTimeInstance(int date, int time, Locale locale) { return in(locale, date, time); }

    public abstract String format(Date date);

    public final String format(Object value) {
        if (value instanceof Number) return format(new Date(((Number) value).longValue()));
        if (value instanceof Date) return format((Date) value);
        throw new IllegalArgumentException("Cannot format given Object as a Date");
    }

    public abstract Date parse(String text, ParsePosition position);

    public Date parse(String text) throws ParseException {
        ParsePosition position = new ParsePosition(0);
        Date date = parse(text, position);
        if (date == null) throw new ParseException("Unparseable date: \"" + text + "\"", position.getErrorIndex());
        return date;
    }

    public TimeZone getTimeZone() { return zone == null ? TimeZone.getDefault() : zone; }
    public void setTimeZone(TimeZone zone) { this.zone = zone; }
    public boolean isLenient() { return !strict; }
    public void setLenient(boolean lenient) { strict = !lenient; }
}
