package heaptest;

import static java.time.temporal.ChronoField.*;

import java.time.*;
import java.time.temporal.*;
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
        LocalDate date = time.isSupported(EPOCH_DAY) ? LocalDate.from(time) : time.isSupported(NANO_OF_DAY) || !(time instanceof TemporalAdjuster part) ? LocalDate.EPOCH : LocalDate.of(2000, 1, 1).with(part);
        return date.atTime(time.isSupported(NANO_OF_DAY) ? LocalTime.from(time) : LocalTime.MIDNIGHT).atZone(ZoneId.systemDefault());
    }

    /** Its fields, as milliseconds since 1970 in UTC. */
    static String wallMillis(Object value) {
        if (value instanceof Date date) return Long.toString(date.getTime());
        ZonedDateTime time = of(value);
        return time == null ? null : Long.toString(time.toLocalDateTime().toInstant(ZoneOffset.UTC).toEpochMilli());
    }

    /** What a conversion prints that needs more than the milliseconds on the clock; null for any other. */
    static String whole(String format, long request, Object value) {
        if (!(value instanceof TemporalAccessor || value instanceof Calendar)) return null;
        Specifier specifier = Specifier.of(format, request);
        char letter = specifier.letters().charAt(1);
        if (value instanceof TemporalAccessor time) require(letter, time);
        if (value instanceof OffsetTime time) value = time.atDate(LocalDate.EPOCH);
        ZonedDateTime time = of(value);
        String text = switch (letter) {
            case 'N' -> Format.plain("%09d", new Object[] {time.getNano()});
            case 's' -> Long.toString(time.toEpochSecond());
            case 'Q' -> Long.toString(time.toInstant().toEpochMilli());
            case 'z' -> ZonedPatterns.letters('Z', 1, time, null, false);
            case 'Z' -> time.getZone().nameAt(time.toEpochSecond(), false);
            case 'c' -> Format.plain("%ta %<tb %<td %<tT %<tZ %<tY", new Object[] {value});
            default -> null;
        };
        return text == null ? null : specifier.apply(text);
    }

    /** Blames the first part of a conversion that a date or a time has no field for. */
    private static void require(char conversion, TemporalAccessor time) {
        //#if Library.IsoDateReadsYear
        if (conversion == 'F' && !time.isSupported(YEAR)) throw new java.util.IllegalFormatConversionException('F', time.getClass());
        //#endif
        int compound = "RTrDFc".indexOf(conversion);
        for (char part : (compound < 0 ? String.valueOf(conversion) : "H H I mdy Ymd abdHZ".split(" ")[compound]).toCharArray()) {
            boolean has = part == 'Z' ? time.query(TemporalQueries.zone()) != null : time.isSupported(switch (part) {
                case 'L', 'N' -> NANO_OF_SECOND;
                case 'z' -> OFFSET_SECONDS;
                case 's', 'Q' -> INSTANT_SECONDS;
                case 'B', 'b', 'h', 'm' -> MONTH_OF_YEAR;
                case 'A', 'a' -> DAY_OF_WEEK;
                case 'C', 'Y', 'y' -> YEAR;
                case 'j' -> DAY_OF_YEAR;
                case 'd', 'e' -> DAY_OF_MONTH;
                default -> HOUR_OF_DAY;
            });
            if (!has) throw new java.util.IllegalFormatConversionException(part, time.getClass());
        }
    }

    /** Applies one conversion, such as tB, in a locale. */
    static String format(Locale locale, String flags, String conversion, Object value) {
        int named = "BbhAap".indexOf(conversion.charAt(1));
        if ("cr".indexOf(conversion.charAt(1)) >= 0 && !Locales.hasHostWords(locale)) VM.notSimulated("%" + conversion + " in the locale " + locale);
        if (named < 0 || of(value) == null) return Format.plain("%" + flags + conversion, new Object[] {value});
        if (value instanceof TemporalAccessor time) require(conversion.charAt(1), time);
        String text = ZonedPatterns.letters("MMMEEa".charAt(named), named % 3 == 0 ? 4 : 3, of(value), locale, false);
        return new Specifier(flags, conversion).apply(named == 5 ? text.toLowerCase() : text);
    }
}
