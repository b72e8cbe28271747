package java.text;

import java.util.Date;

public abstract class DateFormat extends Format {
    DateFormat() {}

    public abstract String format(Date date);

    public final String format(Object value) {
        if (value instanceof Number) return format(new Date(((Number) value).longValue()));
        if (value instanceof Date) return format((Date) value);
        throw new IllegalArgumentException("Cannot format given Object as a Date");
    }
}
