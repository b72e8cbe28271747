package java.time.format;

import static java.time.temporal.ChronoField.*;

import java.time.*;
import java.time.temporal.*;
import java.util.Locale;
import java.util.Objects;

public final class DateTimeFormatter {
    public static final DateTimeFormatter ISO_LOCAL_DATE = year(YEAR).appendPattern("-MM-dd").toStrictFormatter();
    public static final DateTimeFormatter ISO_OFFSET_DATE = anyCase().append(ISO_LOCAL_DATE).appendOffsetId().toStrictFormatter();
    public static final DateTimeFormatter ISO_DATE = withAnyOffset(anyCase().append(ISO_LOCAL_DATE));
    public static final DateTimeFormatter ISO_LOCAL_TIME = new DateTimeFormatterBuilder().appendPattern("HH:mm[:ss[").appendFraction(NANO_OF_SECOND, 0, 9, true).toStrictFormatter();
    public static final DateTimeFormatter ISO_OFFSET_TIME = anyCase().append(ISO_LOCAL_TIME).appendOffsetId().toStrictFormatter();
    public static final DateTimeFormatter ISO_TIME = withAnyOffset(anyCase().append(ISO_LOCAL_TIME));
    public static final DateTimeFormatter ISO_LOCAL_DATE_TIME = anyCase().append(ISO_LOCAL_DATE).appendLiteral('T').append(ISO_LOCAL_TIME).toStrictFormatter();
    public static final DateTimeFormatter ISO_OFFSET_DATE_TIME = anyCase().append(ISO_LOCAL_DATE_TIME).parseLenient().appendOffsetId().parseStrict().toStrictFormatter();
    public static final DateTimeFormatter ISO_ZONED_DATE_TIME = withAnyRegion(new DateTimeFormatterBuilder().append(ISO_OFFSET_DATE_TIME));
    public static final DateTimeFormatter ISO_DATE_TIME = withAnyRegion(new DateTimeFormatterBuilder().append(ISO_LOCAL_DATE_TIME).optionalStart().appendOffsetId());
    public static final DateTimeFormatter ISO_ORDINAL_DATE = withAnyOffset(year(YEAR).appendPattern("-DDD"));
    public static final DateTimeFormatter ISO_WEEK_DATE = withAnyOffset(year(IsoFields.WEEK_BASED_YEAR).appendLiteral("-W").appendValue(IsoFields.WEEK_OF_WEEK_BASED_YEAR, 2).appendLiteral('-').appendValue(DAY_OF_WEEK, 1));
    public static final DateTimeFormatter ISO_INSTANT = anyCase().appendInstant().toStrictFormatter();
    public static final DateTimeFormatter BASIC_ISO_DATE = anyCase().appendValue(YEAR, 4).appendPattern("MMdd[XXXX").toStrictFormatter();
    public static final DateTimeFormatter RFC_1123_DATE_TIME = anyCase().appendPattern("[EEE, ]d MMM uuuu HH:mm[:ss] ").appendOffset("+HHMM", "GMT").toFormatter(Locale.US);

    final Part.Group parts;
    private final Locale locale;
    private final ResolverStyle style;
    private final ZoneId zone;

    DateTimeFormatter(Part.Group parts, Locale locale, ResolverStyle style, ZoneId zone) {
        this.parts = parts;
        this.locale = locale;
        this.style = style;
        this.zone = zone;
    }

    private static DateTimeFormatterBuilder anyCase() { return new DateTimeFormatterBuilder().parseCaseInsensitive(); }
    private static DateTimeFormatterBuilder year(TemporalField field) { return new DateTimeFormatterBuilder().appendValue(field, 4, 10, SignStyle.EXCEEDS_PAD); }
    private static DateTimeFormatter withAnyOffset(DateTimeFormatterBuilder start) { return start.optionalStart().appendOffsetId().toStrictFormatter(); }

    private static DateTimeFormatter withAnyRegion(DateTimeFormatterBuilder start) {
        return start.optionalStart().appendLiteral('[').parseCaseSensitive().appendZoneRegionId().appendLiteral(']').toStrictFormatter();
    }

    public static DateTimeFormatter ofPattern(String pattern) { return new DateTimeFormatterBuilder().appendPattern(Objects.requireNonNull(pattern, "pattern")).toFormatter(); }
    public static DateTimeFormatter ofPattern(String pattern, Locale locale) { return ofPattern(pattern).withLocale(locale); }
    public static DateTimeFormatter ofLocalizedDate(FormatStyle style) { return ofLocalizedDateTime(style, null); }
    public static DateTimeFormatter ofLocalizedTime(FormatStyle style) { return ofLocalizedDateTime(null, style); }
    public static DateTimeFormatter ofLocalizedDateTime(FormatStyle style) { return ofLocalizedDateTime(style, style); }
    public static DateTimeFormatter ofLocalizedDateTime(FormatStyle date, FormatStyle time) { return new DateTimeFormatterBuilder().appendLocalized(date, time).toFormatter(); }

    public DateTimeFormatter withLocale(Locale other) { return new DateTimeFormatter(parts, Objects.requireNonNull(other, "locale"), style, zone); }
    public DateTimeFormatter localizedBy(Locale other) { return withLocale(other); }
    public DateTimeFormatter withZone(ZoneId other) { return new DateTimeFormatter(parts, locale, style, other); }
    public DateTimeFormatter withResolverStyle(ResolverStyle other) { return new DateTimeFormatter(parts, locale, other, zone); }
    public Locale getLocale() { return locale; }
    public ZoneId getZone() { return zone; }
    public ResolverStyle getResolverStyle() { return style; }

    public String format(TemporalAccessor time) {
        StringBuilder out = new StringBuilder(32);
        parts.print(inZone(Objects.requireNonNull(time, "temporal")), locale, out);
        return out.toString();
    }

    public void formatTo(TemporalAccessor time, Appendable out) {
        try {
            out.append(format(time));
        } catch (java.io.IOException e) {
            throw new DateTimeException(e.getMessage(), e);
        }
    }

    /** An instant moves to the formatter's zone, and a local value only takes its name. */
    private TemporalAccessor inZone(TemporalAccessor time) {
        if (zone == null) return time;
        if (time.isSupported(INSTANT_SECONDS)) return Instant.from(time).atZone(zone);
        return new TemporalAccessor() {
            public boolean isSupported(TemporalField field) { return time.isSupported(field); }
            public long getLong(TemporalField field) { return time.getLong(field); }
            public <R> R query(TemporalQuery<R> query) { return query == TemporalQueries.zoneId() ? (R) zone : time.query(query); }
        };
    }

    public TemporalAccessor parse(CharSequence text) { return parse(text, parsed -> parsed); }

    public <T> T parse(CharSequence text, TemporalQuery<T> query) {
        String whole = Objects.requireNonNull(text, "text").toString();
        Parsed parsed = new Parsed(locale, style);
        int end = parts.parse(parsed, whole, 0);
        if (end < 0) throw new DateTimeParseException(failure(whole) + " at index " + ~end, text, ~end);
        if (end < whole.length()) throw new DateTimeParseException(failure(whole) + ", unparsed text found at index " + end, text, end);
        try {
            if (parsed.zone == null) parsed.zone = zone;
            parsed.resolve();
            return parsed.query(query);
        } catch (RuntimeException e) {
            throw new DateTimeParseException(failure(whole) + ": " + e.getMessage(), text, 0, e);
        }
    }

    public TemporalAccessor parseBest(CharSequence text, TemporalQuery<?>... queries) {
        return parse(text, parsed -> {
            for (TemporalQuery<?> query : queries) {
                try {
                    return (TemporalAccessor) parsed.query(query);
                } catch (RuntimeException e) {
                    continue;
                }
            }
            throw new DateTimeException("Unable to convert parsed text using any of the specified queries");
        });
    }

    private static String failure(String text) { return "Text '" + (text.length() > 64 ? text.substring(0, 64) + "..." : text) + "' could not be parsed"; }

    public String toString() {
        String text = parts.toString();
        return text.substring(1, text.length() - 1);
    }
}
