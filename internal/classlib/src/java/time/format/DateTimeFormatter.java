package java.time.format;

import heaptest.DateReader;
import heaptest.Dates;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.UnsupportedTemporalTypeException;

public final class DateTimeFormatter {
    public static final DateTimeFormatter ISO_LOCAL_DATE = ofPattern("uuuu-MM-dd");
    public static final DateTimeFormatter ISO_LOCAL_TIME = new DateTimeFormatter("HH:mm:ss", true, Ending.NONE, null);
    public static final DateTimeFormatter ISO_LOCAL_DATE_TIME = new DateTimeFormatter("uuuu-MM-dd'T'HH:mm:ss", true, Ending.NONE, null);
    public static final DateTimeFormatter ISO_DATE = ISO_LOCAL_DATE.ending(Ending.ANY_OFFSET);
    public static final DateTimeFormatter ISO_TIME = ISO_LOCAL_TIME.ending(Ending.ANY_OFFSET);
    public static final DateTimeFormatter ISO_DATE_TIME = ISO_LOCAL_DATE_TIME.ending(Ending.ANY_ZONE);
    public static final DateTimeFormatter ISO_OFFSET_DATE_TIME = ISO_LOCAL_DATE_TIME.ending(Ending.OFFSET);
    public static final DateTimeFormatter ISO_ZONED_DATE_TIME = ISO_LOCAL_DATE_TIME.ending(Ending.ZONE);
    public static final DateTimeFormatter ISO_INSTANT = ISO_LOCAL_DATE_TIME.ending(Ending.INSTANT);
    public static final DateTimeFormatter BASIC_ISO_DATE = ofPattern("uuuuMMdd").ending(Ending.ANY_BASIC_OFFSET);
    public static final DateTimeFormatter RFC_1123_DATE_TIME = ofPattern("EEE, d MMM uuuu HH:mm:ss ").ending(Ending.MAIL_OFFSET);

    /** What an ISO format says of the zone. Those before OFFSET also take a value without one. */
    private enum Ending { NONE, ANY_BASIC_OFFSET, ANY_OFFSET, ANY_ZONE, OFFSET, ZONE, INSTANT, MAIL_OFFSET }

    private final String pattern;
    private final boolean fraction; // whether as much of the second's fraction follows as is not zero
    private final Ending ending;
    private final ZoneId zone;

    private DateTimeFormatter(String pattern, boolean fraction, Ending ending, ZoneId zone) {
        this.pattern = pattern;
        this.fraction = fraction;
        this.ending = ending;
        this.zone = zone;
    }

    private DateTimeFormatter ending(Ending other) { return new DateTimeFormatter(pattern, fraction, other, zone); }

    public static DateTimeFormatter ofPattern(String pattern) { return new DateTimeFormatter(pattern, false, Ending.NONE, null); }

    public static DateTimeFormatter ofPattern(String pattern, java.util.Locale locale) { return ofPattern(heaptest.Locales.datePattern(locale, pattern)); }

    public static DateTimeFormatter ofLocalizedDate(FormatStyle style) { return ofPattern(heaptest.Locales.dateStyle(style.ordinal())); }

    public static DateTimeFormatter ofLocalizedTime(FormatStyle style) { return ofPattern(heaptest.Locales.timeStyle(style.ordinal())); }

    public static DateTimeFormatter ofLocalizedDateTime(FormatStyle style) { return ofLocalizedDateTime(style, style); }

    public static DateTimeFormatter ofLocalizedDateTime(FormatStyle date, FormatStyle time) { return ofPattern(heaptest.Locales.dateTimeStyle(date.ordinal(), time.ordinal())); }

    public DateTimeFormatter withLocale(java.util.Locale locale) {
        heaptest.Locales.requireHostWords(locale);
        return this;
    }

    public DateTimeFormatter withZone(ZoneId other) { return new DateTimeFormatter(pattern, fraction, ending, other); }

    public ZoneId getZone() { return zone; }

    /** Throws if the pattern names a field that this kind of value lacks. */
    private void checkFields(TemporalAccessor time) {
        String lacking = time instanceof LocalDate ? "HhmsSa" : time instanceof LocalTime ? "yuMdDE" : "";
        if (time instanceof Instant) lacking = "yuMdDEHhmsa";
        boolean quoted = false;
        for (int at = 0; at < pattern.length(); at++) {
            char letter = pattern.charAt(at);
            quoted ^= letter == '\'';
            if (!quoted && time.wallZone() == null && "zZXxV".indexOf(letter) >= 0) {
                if (zone != null) heaptest.VM.notSimulated("a local time in a pattern that names a zone");
                if (letter == 'z' || letter == 'V') throw new DateTimeException("Unable to extract ZoneId from temporal " + time);
                throw new UnsupportedTemporalTypeException("Unsupported field: OffsetSeconds");
            }
            if (quoted || lacking.indexOf(letter) < 0) continue;
            String[] fields = {
                "YearOfEra", "Year", "MonthOfYear", "DayOfMonth", "DayOfYear", "DayOfWeek",
                "HourOfDay", "ClockHourOfAmPm", "MinuteOfHour", "SecondOfMinute", "NanoOfSecond", "AmPmOfDay",
            };
            throw new UnsupportedTemporalTypeException("Unsupported field: " + fields["yuMdDEHhmsSa".indexOf(letter)]);
        }
    }

    public String format(TemporalAccessor time) {
        if (ending == Ending.INSTANT) return Instant.from(time).toString();
        if (zone != null && (time instanceof Instant || time.wallZone() != null)) time = Instant.from(time).atZone(zone);
        checkFields(time);
        ZoneId shown = time.wallZone();
        if (shown == null && ending.compareTo(Ending.OFFSET) >= 0) throw new UnsupportedTemporalTypeException("Unsupported field: OffsetSeconds");
        String text = shown == null ? Dates.format(pattern, time.wallSecond(), time.wallNano(), true) : inZone(pattern, time);
        if (fraction) text += Dates.fraction(time.wallNano()).replaceFirst("0+$", "");
        if (shown == null || ending == Ending.NONE) return text;
        if (ending == Ending.MAIL_OFFSET) return text + inZone("XX", time).replace("Z", "GMT");
        boolean region = (ending == Ending.ANY_ZONE || ending == Ending.ZONE) && !(shown instanceof java.time.ZoneOffset);
        return text + inZone(region ? "XXX'['VV']'" : ending == Ending.ANY_BASIC_OFFSET ? "XX" : "XXX", time);
    }

    private static String inZone(String pattern, TemporalAccessor time) {
        return heaptest.ZonedPatterns.format(pattern, time.lineSecond(), time.wallNano(), true, time.wallZone());
    }

    /** Serves the parse methods of the dates and times, which say what they need. */
    LocalDateTime read(CharSequence text, boolean needsDate, boolean needsTime) {
        if (ending.compareTo(Ending.OFFSET) >= 0) heaptest.VM.notSimulated("parsing a local date or time in a format with a zone");
        DateReader in = new DateReader(text, true);
        String failure = "Text '" + text + "' could not be parsed";
        if (!(fraction ? in.read(pattern.replace("HH:mm:ss", "")) && in.readIsoTime() : in.read(pattern))) {
            throw new DateTimeParseException(failure + " at index " + in.at, text, in.at);
        }
        if (!in.atEnd()) throw new DateTimeParseException(failure + ", unparsed text found at index " + in.at, text, in.at);
        if (needsDate && (in.value('y', -1) | in.value('M', -1) | in.value('d', -1)) < 0 || needsTime && in.value('H', -1) < 0) {
            throw new DateTimeParseException(failure + ": Unable to obtain the fields from TemporalAccessor", text, 0);
        }
        try {
            LocalDate month = LocalDate.of(in.value('y', 1970), in.value('M', 1), 1);
            int day = Dates.check("DayOfMonth", in.value('d', 1), 1, 31);
            if (!pattern.startsWith("uuuu")) day = Math.min(day, month.lengthOfMonth()); // only the ISO formats are strict
            return month.withDayOfMonth(day).atTime(LocalTime.of(in.value('H', 0), in.value('m', 0), in.value('s', 0), in.value('S', 0)));
        } catch (DateTimeException e) {
            throw (DateTimeParseException) new DateTimeParseException(failure + ": " + e.getMessage(), text, 0).initCause(e);
        }
    }

    public String toString() { throw heaptest.VM.notSimulated("method toString() of java.time.format.DateTimeFormatter"); }
}
