package java.text;

import java.util.Date;

public abstract class DateFormat extends Format {
    DateFormat() {}

    public static DateFormat getDateInstance() { return new SimpleDateFormat("MMM d, yyyy"); }

    public static DateFormat getTimeInstance() { return new SimpleDateFormat("h:mm:ss a"); }

    //#if JDK >= 17
    public static DateFormat getDateTimeInstance() { return new SimpleDateFormat("MMM d, yyyy, h:mm:ss a"); }
    //#else
    public static DateFormat getDateTimeInstance() { return new SimpleDateFormat("MMM d, yyyy h:mm:ss a"); }
    //#endif

    public abstract String format(Date date);

    public final String format(Object value) {
        if (value instanceof Number) return format(new Date(((Number) value).longValue()));
        if (value instanceof Date) return format((Date) value);
        throw new IllegalArgumentException("Cannot format given Object as a Date");
    }

    public abstract Date parse(String text) throws ParseException;

    public abstract void setTimeZone(java.util.TimeZone zone);
}
