package java.time.format;

import heaptest.DateReader;
import heaptest.Dates;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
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

    public static DateTimeFormatter ofPattern(String pattern, java.util.Locale locale) { return ofPattern(heaptest.Locales.datePattern(locale, pattern)); }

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
        if (time instanceof java.time.ZonedDateTime && (this == ISO_DATE || this == ISO_TIME || this == ISO_DATE_TIME || this == BASIC_ISO_DATE)) {
            throw heaptest.VM.notSimulated("a ZonedDateTime in an ISO format");
        }
        String text = Dates.format(pattern, time.wallSecond(), time.wallNano(), true);
        return fraction ? text + Dates.fraction(time.wallNano()).replaceFirst("0+$", "") : text;
    }

    /** Serves the parse methods of the dates and times, which say what they need. */
    public LocalDateTime read(CharSequence text, boolean needsDate, boolean needsTime) {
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
}
