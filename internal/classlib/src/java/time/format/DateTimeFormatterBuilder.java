package java.time.format;

import static java.time.temporal.ChronoField.*;

import java.time.temporal.*;
import java.util.*;

public final class DateTimeFormatterBuilder {
    private static final int UNBOUNDED = 19;

    /** The whole format, and then each optional section that is open. */
    private final List<List<Part>> open = new ArrayList<>();
    private int padWidth;
    private char filler;

    public DateTimeFormatterBuilder() { optionalStart(); }

    private DateTimeFormatterBuilder add(Part part) {
        open.get(open.size() - 1).add(padWidth == 0 ? part : new Part.Padded(part, padWidth, filler));
        padWidth = 0;
        return this;
    }

    public DateTimeFormatterBuilder optionalStart() {
        open.add(new ArrayList<>());
        return this;
    }

    public DateTimeFormatterBuilder optionalEnd() {
        if (open.size() == 1) throw new IllegalStateException("Cannot call optionalEnd() as there was no previous call to optionalStart()");
        return add(new Part.Group(open.removeLast(), true));
    }

    public DateTimeFormatterBuilder padNext(int width, char filler) {
        padWidth = width;
        this.filler = filler;
        return this;
    }

    public DateTimeFormatterBuilder padNext(int width) { return padNext(width, ' '); }
    public DateTimeFormatterBuilder parseCaseSensitive() { return add(new Part.Setting(true, true)); }
    public DateTimeFormatterBuilder parseCaseInsensitive() { return add(new Part.Setting(true, false)); }
    public DateTimeFormatterBuilder parseStrict() { return add(new Part.Setting(false, true)); }
    public DateTimeFormatterBuilder parseLenient() { return add(new Part.Setting(false, false)); }
    public DateTimeFormatterBuilder parseDefaulting(TemporalField field, long value) { return add(new Part.Default(field, value)); }
    public DateTimeFormatterBuilder append(DateTimeFormatter formatter) { return add(formatter.parts()); }
    public DateTimeFormatterBuilder appendOptional(DateTimeFormatter formatter) { return add(new Part.Group(formatter.parts().parts(), true)); }
    public DateTimeFormatterBuilder appendLiteral(char literal) { return appendLiteral(String.valueOf(literal)); }
    public DateTimeFormatterBuilder appendLiteral(String literal) { return add(new Part.Literal(literal)); }
    public DateTimeFormatterBuilder appendValue(TemporalField field) { return appendValue(field, 1, UNBOUNDED, SignStyle.NORMAL); }
    public DateTimeFormatterBuilder appendValue(TemporalField field, int width) { return appendValue(field, width, width, SignStyle.NOT_NEGATIVE); }
    public DateTimeFormatterBuilder appendValue(TemporalField field, int least, int most, SignStyle sign) { return add(new Part.Numeral(field, least, most, sign, null)); }
    public DateTimeFormatterBuilder appendFraction(TemporalField field, int least, int most, boolean point) { return add(new Part.Fraction(field, least, most, point)); }
    public DateTimeFormatterBuilder appendText(TemporalField field) { return appendText(field, TextStyle.FULL); }
    public DateTimeFormatterBuilder appendText(TemporalField field, TextStyle style) { return add(new Part.Text(field, style, null)); }
    public DateTimeFormatterBuilder appendText(TemporalField field, Map<Long, String> names) { return add(new Part.Text(field, TextStyle.FULL, new LinkedHashMap<>(names))); }
    public DateTimeFormatterBuilder appendInstant() { return add(new Part.Moment()); }
    public DateTimeFormatterBuilder appendOffsetId() { return appendOffset("+HH:MM:ss", "Z"); }
    public DateTimeFormatterBuilder appendOffset(String pattern, String zero) { return add(new Part.Offset(pattern, zero)); }
    public DateTimeFormatterBuilder appendLocalizedOffset(TextStyle style) { return appendLiteral("GMT").appendOffset(style == TextStyle.FULL ? "+HH:MM:ss" : "+H:mm:ss", ""); }
    public DateTimeFormatterBuilder appendZoneId() { return add(new Part.Zone("ZoneId", null)); }
    public DateTimeFormatterBuilder appendZoneRegionId() { return add(new Part.Zone("ZoneRegionId", null)); }
    public DateTimeFormatterBuilder appendZoneOrOffsetId() { return add(new Part.Zone("ZoneOrOffsetId", null)); }
    public DateTimeFormatterBuilder appendZoneText(TextStyle style) { return add(new Part.Zone("ZoneText", style)); }
    public DateTimeFormatterBuilder appendGenericZoneText(TextStyle style) { return add(new Part.Zone("GenericZoneText", style)); }

    public DateTimeFormatterBuilder appendValueReduced(TemporalField field, int least, int most, int base) {
        if (least != most) heaptest.VM.notSimulated("a reduced value of more than one width");
        return add(new Part.Numeral(field, least, most, SignStyle.NOT_NEGATIVE, base));
    }

    public DateTimeFormatterBuilder appendLocalized(FormatStyle date, FormatStyle time) {
        int style = 5 * (date == null ? 4 : date.ordinal()) + (time == null ? 4 : time.ordinal());
        String name = "Localized(" + (date == null ? "" : date) + "," + (time == null ? "" : time) + ")";
        return add(new Part.Local(name, locale -> new DateTimeFormatterBuilder().appendPattern(heaptest.Locales.data(locale, "styles")[style]).group()));
    }

    public DateTimeFormatterBuilder appendPattern(String pattern) {
        for (int at = 0, end; at < pattern.length(); at = end) {
            char c = pattern.charAt(at);
            end = at + 1;
            if (c < 128 && Character.isLetter(c)) {
                while (end < pattern.length() && pattern.charAt(end) == c) end++;
                appendLetters(c, end - at);
            } else if (c == '\'') {
                while ((end = pattern.indexOf('\'', end) + 1) > 0 && pattern.startsWith("'", end)) end++;
                if (end == 0) throw new IllegalArgumentException("Pattern ends with an incomplete string literal: " + pattern);
                appendLiteral(end == at + 2 ? "'" : pattern.substring(at + 1, end - 1).replace("''", "'"));
            } else if (c == '[') {
                optionalStart();
            } else if (c == ']') {
                if (open.size() == 1) throw new IllegalArgumentException("Pattern invalid as it contains ] without previous [");
                optionalEnd();
            } else if (c == '{' || c == '}' || c == '#') {
                throw new IllegalArgumentException("Pattern includes reserved character: '" + c + "'");
            } else {
                appendLiteral(c);
            }
        }
        return this;
    }

    private static TextStyle styleOf(int count) { return count <= 3 ? TextStyle.SHORT : count == 4 ? TextStyle.FULL : TextStyle.NARROW; }

    private DateTimeFormatterBuilder appendLetters(char letter, int count) {
        int most = "aFW".indexOf(letter) >= 0 ? 1 : "dhHkKmsw".indexOf(letter) >= 0 ? 2 : letter == 'D' ? 3 : letter == 'z' ? 4 : "GMLQqEecXxZ".indexOf(letter) >= 0 ? 5 : UNBOUNDED;
        if (count > most) throw new IllegalArgumentException("Too many pattern letters: " + letter);
        return switch (letter) {
            case 'u' -> appendYear(YEAR, count);
            case 'y' -> appendYear(YEAR_OF_ERA, count);
            case 'M', 'L', 'Q', 'q' -> {
                TemporalField field = letter == 'M' || letter == 'L' ? MONTH_OF_YEAR : IsoFields.QUARTER_OF_YEAR;
                yield count < 3 ? appendNumber(field, count) : appendText(field, letter == 'L' || letter == 'q' ? styleOf(count).asStandalone() : styleOf(count));
            }
            case 'G', 'E', 'a' -> appendText(letter == 'G' ? ERA : letter == 'E' ? DAY_OF_WEEK : AMPM_OF_DAY, styleOf(count));
            case 'e', 'c' -> count < 3 ? appendWeekField(letter, count) : appendText(DAY_OF_WEEK, letter == 'c' ? styleOf(count).asStandalone() : styleOf(count));
            case 'Y', 'w', 'W' -> appendWeekField(letter, count);
            case 'd' -> appendNumber(DAY_OF_MONTH, count);
            case 'D' -> count == 2 ? appendValue(DAY_OF_YEAR, 2, 3, SignStyle.NOT_NEGATIVE) : appendNumber(DAY_OF_YEAR, count);
            case 'h' -> appendNumber(CLOCK_HOUR_OF_AMPM, count);
            case 'H' -> appendNumber(HOUR_OF_DAY, count);
            case 'k' -> appendNumber(CLOCK_HOUR_OF_DAY, count);
            case 'K' -> appendNumber(HOUR_OF_AMPM, count);
            case 'm' -> appendNumber(MINUTE_OF_HOUR, count);
            case 's' -> appendNumber(SECOND_OF_MINUTE, count);
            case 'S' -> appendFraction(NANO_OF_SECOND, count, count, false);
            case 'A', 'n', 'N' -> appendValue(letter == 'A' ? MILLI_OF_DAY : letter == 'n' ? NANO_OF_SECOND : NANO_OF_DAY, count, UNBOUNDED, SignStyle.NOT_NEGATIVE);
            case 'V' -> {
                if (count != 2) throw new IllegalArgumentException("Pattern letter count must be 2: V");
                yield appendZoneId();
            }
            case 'z' -> appendZoneText(styleOf(count));
            case 'v' -> appendGenericZoneText(styleOf(count));
            case 'O' -> appendLocalizedOffset(styleOf(count));
            case 'Z' -> count < 4 ? appendOffset("+HHMM", "+0000") : count == 4 ? appendLocalizedOffset(TextStyle.FULL) : appendOffsetId();
            case 'X', 'x' -> appendOffset("+HHmm +HHMM +HH:MM +HHMMss +HH:MM:ss".split(" ")[count - 1], letter == 'X' ? "Z" : count == 1 ? "+00" : count % 2 == 0 ? "+0000" : "+00:00");
            case 'p' -> padNext(count);
            //#if Library.LetterFIsWeek
            case 'F' -> appendValue(ALIGNED_WEEK_OF_MONTH);
            //#else
            case 'F' -> appendValue(ALIGNED_DAY_OF_WEEK_IN_MONTH);
            //#endif
            case 'B', 'g' -> throw heaptest.VM.notSimulated("the date pattern letter '" + letter + "'");
            default -> throw new IllegalArgumentException("Unknown pattern letter: " + letter);
        };
    }

    private DateTimeFormatterBuilder appendNumber(TemporalField field, int count) { return count == 1 ? appendValue(field) : appendValue(field, count); }

    private DateTimeFormatterBuilder appendYear(TemporalField field, int count) {
        return count == 2 ? appendValueReduced(field, 2, 2, 2000) : appendValue(field, count, UNBOUNDED, count < 4 ? SignStyle.NORMAL : SignStyle.EXCEEDS_PAD);
    }

    private DateTimeFormatterBuilder appendWeekField(char letter, int count) {
        return add(new Part.Local("Localized(" + letter + "," + count + ")", locale -> {
            WeekFields week = WeekFields.of(locale);
            DateTimeFormatterBuilder one = new DateTimeFormatterBuilder();
            if (letter == 'Y') return one.appendYear(week.weekBasedYear(), count).group();
            return one.appendNumber(letter == 'w' ? week.weekOfWeekBasedYear() : letter == 'W' ? week.weekOfMonth() : week.dayOfWeek(), count).group();
        }));
    }

    Part.Group group() {
        while (open.size() > 1) optionalEnd();
        return new Part.Group(new ArrayList<>(open.get(0)), false);
    }

    public DateTimeFormatter toFormatter() { return toFormatter(Locale.getDefault()); }
    public DateTimeFormatter toFormatter(Locale locale) { return new DateTimeFormatter(group(), Objects.requireNonNull(locale, "locale"), ResolverStyle.SMART, null); }
}
