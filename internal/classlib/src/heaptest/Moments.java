package heaptest;

import static java.time.temporal.ChronoField.*;

import java.time.*;
import java.time.temporal.TemporalAccessor;
import java.util.Calendar;
import java.util.Date;
import java.util.Locale;

/** The dates and times that a format string's %t accepts. */
final class Moments {
    private Moments() {}

    /** What its clocks show, and where; null if it is no date or time. */
    private static ZonedDateTime of(Object value) {
        if (value instanceof Long millis) value = new Date(millis);
        if (value instanceof Date date) return date.toInstant().atZone(ZoneId.systemDefault());
        if (value instanceof Calendar calendar) return calendar.toInstant().atZone(calendar.getTimeZone().toZoneId());
        if (!(value instanceof TemporalAccessor time)) return null;
        if (time instanceof Instant instant) return instant.atZone(ZoneId.systemDefault());
        if (time.isSupported(INSTANT_SECONDS)) return ZonedDateTime.from(time);
        LocalDate date = time.isSupported(EPOCH_DAY) ? LocalDate.from(time) : time instanceof YearMonth month ? month.atDay(1) : LocalDate.EPOCH;
        if (time instanceof java.time.temporal.TemporalAdjuster part && time instanceof Enum) date = date.with(part);
        return date.atTime(time.isSupported(NANO_OF_DAY) ? LocalTime.from(time) : LocalTime.MIDNIGHT).atZone(ZoneId.systemDefault());
    }

    /** Its fields, as milliseconds since 1970 in UTC. */
    static String wallMillis(String format, Object value) {
        if (value instanceof Date date) return Long.toString(date.getTime());
        ZonedDateTime time = of(value);
        if (time != null && !time.getZone().isHostTime() && format.matches("(?s).*%[-\\d$<]*[tT][zZsQc].*")) VM.notSimulated("a zone other than UTC in a format string");
        return time == null ? null : Long.toString(time.toLocalDateTime().toInstant(ZoneOffset.UTC).toEpochMilli());
    }

    /** Applies one conversion, such as tB, in a locale. */
    static String format(Locale locale, String flags, String conversion, Object value) {
        int named = "BbhAap".indexOf(conversion.charAt(1));
        if ("cr".indexOf(conversion.charAt(1)) >= 0 && !Locales.hasHostWords(locale)) VM.notSimulated("%" + conversion + " in the locale " + locale);
        if (named < 0 || of(value) == null) return Format.plain("%" + flags + conversion, new Object[] {value});
        String text = ZonedPatterns.letters("MMMEEa".charAt(named), named % 3 == 0 ? 4 : 3, of(value), locale, false);
        return Format.plain("%" + flags + (conversion.charAt(0) == 'T' ? "S" : "s"), new Object[] {named == 5 ? text.toLowerCase() : text});
    }
}
