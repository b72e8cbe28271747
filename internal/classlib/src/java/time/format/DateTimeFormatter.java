package java.time.format;

import java.time.*;
import java.time.temporal.*;
import java.util.Locale;
import java.util.Objects;

public final class DateTimeFormatter {
    public static final DateTimeFormatter ISO_LOCAL_DATE = new DateTimeFormatter("ISO_LOCAL_DATE");
    public static final DateTimeFormatter ISO_OFFSET_DATE = new DateTimeFormatter("ISO_OFFSET_DATE");
    public static final DateTimeFormatter ISO_DATE = new DateTimeFormatter("ISO_DATE");
    public static final DateTimeFormatter ISO_LOCAL_TIME = new DateTimeFormatter("ISO_LOCAL_TIME");
    public static final DateTimeFormatter ISO_OFFSET_TIME = new DateTimeFormatter("ISO_OFFSET_TIME");
    public static final DateTimeFormatter ISO_TIME = new DateTimeFormatter("ISO_TIME");
    public static final DateTimeFormatter ISO_LOCAL_DATE_TIME = new DateTimeFormatter("ISO_LOCAL_DATE_TIME");
    public static final DateTimeFormatter ISO_OFFSET_DATE_TIME = new DateTimeFormatter("ISO_OFFSET_DATE_TIME");
    public static final DateTimeFormatter ISO_ZONED_DATE_TIME = new DateTimeFormatter("ISO_ZONED_DATE_TIME");
    public static final DateTimeFormatter ISO_DATE_TIME = new DateTimeFormatter("ISO_DATE_TIME");
    public static final DateTimeFormatter ISO_ORDINAL_DATE = new DateTimeFormatter("ISO_ORDINAL_DATE");
    public static final DateTimeFormatter ISO_WEEK_DATE = new DateTimeFormatter("ISO_WEEK_DATE");
    public static final DateTimeFormatter ISO_INSTANT = new DateTimeFormatter("ISO_INSTANT");
    public static final DateTimeFormatter BASIC_ISO_DATE = new DateTimeFormatter("BASIC_ISO_DATE");
    public static final DateTimeFormatter RFC_1123_DATE_TIME = new DateTimeFormatter("RFC_1123_DATE_TIME");

    /** A Part.Group or, until its parts are first wanted, a standard format's name or a plain pattern. */
    private Object parts;
    private final Locale locale; // null for the host's
    private final ResolverStyle style;
    private final ZoneId zone;

    DateTimeFormatter(Object parts, Locale locale, ResolverStyle style, ZoneId zone) {
        this.parts = parts;
        this.locale = locale;
        this.style = style;
        this.zone = zone;
    }

    private DateTimeFormatter(String standard) { this(standard, null, standard.startsWith("RFC") ? ResolverStyle.SMART : ResolverStyle.STRICT, null); }

    Part.Group parts() {
        if (parts instanceof String text) parts = (isPlain(text) ? new DateTimeFormatterBuilder().appendPattern(text) : StandardFormats.named(text)).group();
        return (Part.Group) parts;
    }

    /** Whether a pattern is a timestamp's, in digits alone. Demos print those, and start sooner if Dates writes them. */
    private static boolean isPlain(String pattern) {
        for (int at = 0, end; at < pattern.length(); at = end) {
            char c = pattern.charAt(at);
            for (end = at + 1; end < pattern.length() && pattern.charAt(end) == c; ) end++;
            if (" :-/.,".indexOf(c) < 0 && end - at != (c == 'y' ? 4 : c == 'S' ? 3 : "MdHms".indexOf(c) >= 0 ? 2 : 0)) return false;
        }
        return true;
    }

    /** Null unless a plain pattern can write all that it names of a value. */
    private static String formatPlainly(String pattern, TemporalAccessor time) {
        if (time instanceof LocalTime clock && pattern.indexOf('y') < 0 && pattern.indexOf('M') < 0 && pattern.indexOf('d') < 0) {
            return heaptest.Dates.format(pattern, clock.toSecondOfDay(), clock.getNano(), true);
        }
        return time instanceof LocalDateTime both && both.getYear() > 0 && both.getYear() <= 9999 ? heaptest.Dates.format(pattern, both.wallSecond(), both.getNano(), true) : null;
    }

    public static DateTimeFormatter ofPattern(String pattern) {
        if (pattern == null) throw new NullPointerException("pattern");
        return isPlain(pattern) ? new DateTimeFormatter(pattern, heaptest.Format.locale, ResolverStyle.SMART, null) : new DateTimeFormatterBuilder().appendPattern(pattern).toFormatter();
    }

    public static DateTimeFormatter ofPattern(String pattern, Locale locale) { return ofPattern(pattern).withLocale(locale); }
    public static DateTimeFormatter ofLocalizedDate(FormatStyle style) { return ofLocalizedDateTime(style, null); }
    public static DateTimeFormatter ofLocalizedTime(FormatStyle style) { return ofLocalizedDateTime(null, style); }
    public static DateTimeFormatter ofLocalizedDateTime(FormatStyle style) { return ofLocalizedDateTime(style, style); }
    public static DateTimeFormatter ofLocalizedDateTime(FormatStyle date, FormatStyle time) { return new DateTimeFormatterBuilder().appendLocalized(date, time).toFormatter(); }

    public DateTimeFormatter withLocale(Locale other) { return new DateTimeFormatter(parts, Objects.requireNonNull(other, "locale"), style, zone); }
    public DateTimeFormatter localizedBy(Locale other) { return withLocale(other); }
    public DateTimeFormatter withZone(ZoneId other) { return new DateTimeFormatter(parts, locale, style, other); }
    public DateTimeFormatter withResolverStyle(ResolverStyle other) { return new DateTimeFormatter(parts, locale, other, zone); }
    public Locale getLocale() { return locale == null ? Locale.US : locale; }
    public ZoneId getZone() { return zone; }
    public ResolverStyle getResolverStyle() { return style; }

    public String format(TemporalAccessor time) {
        String plain = parts instanceof String pattern && isPlain(pattern) ? formatPlainly(pattern, time) : null;
        return plain != null ? plain : formatByParts(time);
    }

    private String formatByParts(TemporalAccessor time) {
        StringBuilder out = new StringBuilder(32);
        parts().print(inZone(Objects.requireNonNull(time, "temporal")), getLocale(), out);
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
        if (time.isSupported(ChronoField.INSTANT_SECONDS)) return Instant.from(time).atZone(zone);
        return new TemporalAccessor() {
            public boolean isSupported(TemporalField field) { return time.isSupported(field); }
            public long getLong(TemporalField field) { return time.getLong(field); }
            public <R> R query(TemporalQuery<R> query) { return query == TemporalQueries.zoneId() ? (R) zone : time.query(query); }
        };
    }

    public TemporalAccessor parse(CharSequence text) { return parse(text, parsed -> parsed); }

    public <T> T parse(CharSequence text, TemporalQuery<T> query) {
        String whole = Objects.requireNonNull(text, "text").toString();
        Parsed parsed = new Parsed(getLocale(), style);
        int end = parts().parse(parsed, whole, 0);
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
        String text = parts().toString();
        return text.substring(1, text.length() - 1);
    }
}
