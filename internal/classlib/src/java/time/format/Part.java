package java.time.format;

import static java.time.temporal.ChronoField.*;

import heaptest.Dates;
import heaptest.Locales;
import java.time.*;
import java.time.temporal.*;
import java.util.*;
import java.util.function.Function;

/** A piece of a format. It parses to the next position, or to the complement of where it failed. */
interface Part {
    void print(TemporalAccessor time, Locale locale, StringBuilder out);

    int parse(Parsed in, String text, int at);

    /** Whether a value has what it prints, which decides on an optional section. */
    default boolean suits(TemporalAccessor time) { return true; }

    static int skipDigits(String text, int at, int most) {
        for (; most > 0 && at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= '9'; most--) at++;
        return at;
    }

    record Literal(String text) implements Part {
        public void print(TemporalAccessor time, Locale locale, StringBuilder out) { out.append(text); }
        public int parse(Parsed in, String source, int at) { return in.has(source, at, text) ? at + text.length() : ~at; }
        public String toString() { return text.equals("'") ? "''" : "'" + text.replace("'", "''") + "'"; }
    }

    record Group(List<Part> parts, boolean optional) implements Part {
        public void print(TemporalAccessor time, Locale locale, StringBuilder out) {
            if (optional && !holdsFor(time)) return;
            for (Part part : parts) part.print(time, locale, out);
        }

        private boolean holdsFor(TemporalAccessor time) {
            for (Part part : parts) if (!part.suits(time)) return false;
            return true;
        }

        public boolean suits(TemporalAccessor time) { return optional || holdsFor(time); }

        public int parse(Parsed in, String text, int start) {
            Map<TemporalField, Long> before = optional ? new LinkedHashMap<>(in.values) : null;
            int at = start;
            for (int i = 0; i < parts.size() && at >= 0; i++) at = parts.get(i) instanceof Numeral numeral ? numeral.parse(in, text, at, reserved(i + 1)) : parts.get(i).parse(in, text, at);
            if (at >= 0 || !optional) return at;
            in.values = before;
            return start;
        }

        /** The digits that the numbers of fixed width from an index on will need. */
        private int reserved(int from) {
            if (from == parts.size()) return 0;
            int width = parts.get(from) instanceof Numeral n && n.least == n.most ? n.most : parts.get(from) instanceof Fraction f && f.least == f.most && !f.point ? f.most : 0;
            return width == 0 ? 0 : width + reserved(from + 1);
        }

        public String toString() {
            StringBuilder text = new StringBuilder(optional ? "[" : "(");
            for (Part part : parts) text.append(part);
            return text.append(optional ? ']' : ')').toString();
        }
    }

    /** With a base, only the last digits are written, and are read as the first such value from it on. */
    record Numeral(TemporalField field, int least, int most, SignStyle sign, Integer base) implements Part {
        public boolean suits(TemporalAccessor time) { return time.isSupported(field); }

        private long modulus() { return (long) Math.pow(10, least); }

        public void print(TemporalAccessor time, Locale locale, StringBuilder out) {
            long value = time.getLong(field);
            String digits = Long.toString(base == null ? Math.abs(value) : Math.abs(value) % modulus());
            if (digits.length() > most) throw new DateTimeException("Field " + field + " cannot be printed as the value " + value + " exceeds the maximum print width of " + most);
            if (value < 0 && sign != SignStyle.NEVER && base == null) out.append('-');
            else if (sign == SignStyle.ALWAYS || sign == SignStyle.EXCEEDS_PAD && digits.length() > least) out.append('+');
            out.repeat('0', Math.max(0, least - digits.length())).append(digits);
        }

        public int parse(Parsed in, String text, int at) { return parse(in, text, at, 0); }

        int parse(Parsed in, String text, int at, int reserved) {
            boolean minus = text.startsWith("-", at), plus = text.startsWith("+", at), signs = sign == SignStyle.ALWAYS || sign == SignStyle.EXCEEDS_PAD;
            if (plus ? !signs : minus ? !signs && sign != SignStyle.NORMAL : sign == SignStyle.ALWAYS) return ~at;
            boolean exact = in.strict || reserved > 0 || base != null;
            int start = plus || minus ? at + 1 : at, fewest = exact ? least : 1, end = skipDigits(text, start, (exact ? Math.min(most, 18) : 9) + reserved);
            if (end - start < fewest) return ~start;
            end = Math.max(start + fewest, end - reserved);
            if (sign == SignStyle.EXCEEDS_PAD && in.strict && !minus && plus != end - start > least) return ~at;
            long value = Long.parseLong(text.substring(at, end));
            return in.put(field, base == null ? value : base + Math.floorMod(value - base, modulus()), at, end);
        }

        public String toString() {
            if (base != null) return "ReducedValue(" + field + "," + least + "," + most + "," + (base == 2000 ? "2000-01-01" : base) + ")";
            if (least == 1 && most == 19 && sign == SignStyle.NORMAL) return "Value(" + field + ")";
            return "Value(" + field + "," + least + (least == most && sign == SignStyle.NOT_NEGATIVE ? "" : "," + most + "," + sign) + ")";
        }
    }

    record Fraction(TemporalField field, int least, int most, boolean point) implements Part {
        public boolean suits(TemporalAccessor time) { return time.isSupported(field); }

        private long whole() { return field.range().getMaximum() + 1; }

        public void print(TemporalAccessor time, Locale locale, StringBuilder out) {
            String digits = Long.toString(Dates.SECOND + time.getLong(field) * Dates.SECOND / whole());
            int count = 9;
            while (count > least && digits.charAt(count) == '0') count--;
            if (point && count > 0) out.append('.');
            out.append(digits, 1, 1 + Math.min(count, most));
        }

        public int parse(Parsed in, String text, int at) {
            int fewest = in.strict ? least : 0;
            if (at == text.length() || point && text.charAt(at) != '.') return fewest > 0 ? ~at : at;
            int start = point ? at + 1 : at, end = skipDigits(text, start, in.strict ? most : 9);
            if (end - start < fewest) return ~start;
            return in.put(field, Long.parseLong(text.substring(start, end).concat("000000000").substring(0, 9)) * whole() / Dates.SECOND, start, end);
        }

        public String toString() { return "Fraction(" + field + "," + least + "," + most + (point ? ",DecimalPoint" : "") + ")"; }
    }

    /** The names are the locale's, unless they are given. */
    record Text(TemporalField field, TextStyle style, Map<Long, String> given) implements Part {
        public boolean suits(TemporalAccessor time) { return time.isSupported(field); }

        private Map<Long, String> names(Locale locale) {
            if (given != null) return given;
            String[] words = words(locale);
            Map<Long, String> names = new LinkedHashMap<>();
            for (int i = 0; i < words.length; i++) names.put(field.range().getMinimum() + i, words[i]);
            return names;
        }

        private String[] words(Locale locale) {
            if (field == MONTH_OF_YEAR || field == DAY_OF_WEEK) return Locales.data(locale, (field == DAY_OF_WEEK ? "E" : "M") + style.ordinal());
            if (field == AMPM_OF_DAY || field == ERA && style == TextStyle.SHORT) return Locales.data(locale, field == ERA ? "G" : "a");
            Locales.requireHostWords(locale);
            if (field == ERA) return (style == TextStyle.FULL ? "Before Christ,Anno Domini" : "B,A").split(",");
            if (field != IsoFields.QUARTER_OF_YEAR) return new String[0];
            return (style.asNormal() == TextStyle.FULL ? "1st quarter,2nd quarter,3rd quarter,4th quarter" : style.asNormal() == TextStyle.SHORT ? "Q1,Q2,Q3,Q4" : "1,2,3,4").split(",");
        }

        public void print(TemporalAccessor time, Locale locale, StringBuilder out) {
            long value = time.getLong(field);
            out.append(names(locale).getOrDefault(value, Long.toString(value)));
        }

        public int parse(Parsed in, String text, int at) {
            Map.Entry<Long, String> longest = null;
            for (Map.Entry<Long, String> name : names(in.locale).entrySet()) {
                if (in.has(text, at, name.getValue()) && (longest == null || name.getValue().length() > longest.getValue().length())) longest = name;
            }
            return longest == null ? ~at : in.put(field, longest.getKey(), at, at + longest.getValue().length());
        }

        public String toString() { return "Text(" + field + (style == TextStyle.FULL ? "" : "," + style) + ")"; }
    }

    /** The pattern is such as +HH:MM:ss, where small letters are left out if they are zero. */
    record Offset(String pattern, String zero) implements Part {
        public boolean suits(TemporalAccessor time) { return time.isSupported(OFFSET_SECONDS); }

        private String separator() { return pattern.contains(":") ? ":" : ""; }

        public void print(TemporalAccessor time, Locale locale, StringBuilder out) {
            int seconds = time.get(OFFSET_SECONDS), size = Math.abs(seconds);
            if (seconds == 0) {
                out.append(zero);
                return;
            }
            out.append(seconds < 0 ? '-' : '+').append(size < 36_000 && pattern.contains("HH") ? "0" : "").append(size / 3600);
            if (pattern.contains("M") || pattern.contains("m") && size % 3600 != 0) out.append(separator()).append(size / 600 % 6).append(size / 60 % 10);
            if (pattern.contains("S") || pattern.contains("s") && size % 60 != 0) out.append(separator()).append(size / 10 % 6).append(size % 10);
        }

        public int parse(Parsed in, String text, int at) {
            boolean signed = text.startsWith("+", at) || text.startsWith("-", at);
            if (!signed) return in.has(text, at, zero) ? in.put(OFFSET_SECONDS, 0, at, at + zero.length()) : ~at;
            int end = skipDigits(text, at + 1, 2);
            if (end - at <= (pattern.contains("HH") ? 2 : 1)) return ~at;
            int seconds = 3600 * Integer.parseInt(text.substring(at + 1, end));
            for (char letter : new char[] {'m', 's'}) {
                int from = end + separator().length();
                boolean required = in.strict && pattern.indexOf(Character.toUpperCase(letter)) >= 0;
                if (pattern.toLowerCase().indexOf(letter) < 0 || !text.startsWith(separator(), end) || skipDigits(text, from, 2) < from + 2) {
                    if (required) return ~at;
                    break;
                }
                seconds += (letter == 'm' ? 60 : 1) * Integer.parseInt(text.substring(from, end = from + 2));
            }
            return in.put(OFFSET_SECONDS, text.charAt(at) == '-' ? -seconds : seconds, at, end);
        }

        public String toString() { return "Offset(" + pattern + ",'" + zero + "')"; }
    }

    /** A zone by its ID or, with a style, by its name. */
    record Zone(String label, TextStyle style) implements Part {
        /** Where a name is ambiguous, the first of these that has it is meant. */
        private static final String LIKELY = "America/New_York America/Chicago America/Denver America/Los_Angeles Europe/Paris Europe/London Asia/Tokyo Asia/Seoul Australia/Sydney";

        private ZoneId of(TemporalAccessor time) {
            ZoneId zone = style != null || label.equals("ZoneOrOffsetId") ? TemporalQueries.zoneOf(time) : time.query(TemporalQueries.zoneId());
            return zone instanceof ZoneOffset && (label.equals("ZoneRegionId") || style != null && time.query(TemporalQueries.zoneId()) == null) ? null : zone;
        }

        public boolean suits(TemporalAccessor time) { return of(time) != null; }

        public void print(TemporalAccessor time, Locale locale, StringBuilder out) {
            ZoneId zone = of(time);
            if (zone == null) throw new DateTimeException("Unable to extract " + (style == null ? label : "ZoneId") + " from temporal " + time);
            if (style == null || zone instanceof ZoneOffset) {
                out.append(zone.getId());
                return;
            }
            Locales.requireHostWords(locale);
            boolean full = style == TextStyle.FULL, dated = label.equals("ZoneText") && time.isSupported(INSTANT_SECONDS);
            out.append(dated ? zone.nameAt(time.getLong(INSTANT_SECONDS), full) : zone.name(2, full));
        }

        public int parse(Parsed in, String text, int at) {
            int end = at;
            while (end < text.length() && (Character.isLetterOrDigit(text.charAt(end)) || "/_+-:".indexOf(text.charAt(end)) >= 0)) end++;
            String word = text.substring(at, end);
            for (String id : style == null ? new String[0] : LIKELY.split(" ")) {
                for (int season = 0; season < 2; season++) {
                    String name = ZoneId.of(id).name(season, style == TextStyle.FULL);
                    if (name.equals("GMT") || !text.startsWith(name, at)) continue;
                    in.zone = ZoneId.of(id);
                    return at + name.length();
                }
            }
            try {
                in.zone = ZoneId.of(word);
                return end;
            } catch (DateTimeException e) {
                if (style != null && !word.isEmpty()) heaptest.VM.notSimulated("parsing the name of the time zone " + word);
                return ~at;
            }
        }

        public String toString() { return style != null ? "ZoneText(" + style + ")" : label + "()"; }
    }

    record Moment() implements Part {
        public boolean suits(TemporalAccessor time) { return time.isSupported(INSTANT_SECONDS); }
        public void print(TemporalAccessor time, Locale locale, StringBuilder out) { out.append(Instant.ofEpochSecond(time.getLong(INSTANT_SECONDS), time.getLong(NANO_OF_SECOND))); }

        public int parse(Parsed in, String text, int at) {
            Parsed inner = new Parsed(in.locale, ResolverStyle.SMART);
            inner.caseSensitive = in.caseSensitive;
            int end = new DateTimeFormatterBuilder().appendPattern("uuuu-MM-dd'T'HH:mm:ss").appendFraction(NANO_OF_SECOND, 0, 9, true).appendOffsetId().group().parse(inner, text, at);
            if (end < 0) return end;
            Map<TemporalField, Long> read = new HashMap<>(inner.values);
            if (read.get(HOUR_OF_DAY) == 23 && read.get(MINUTE_OF_HOUR) == 59) inner.values.replace(SECOND_OF_MINUTE, 60L, 59L); // a leap second
            try {
                inner.resolve();
                if (inner.getLong(DAY_OF_MONTH) < read.get(DAY_OF_MONTH) && read.get(HOUR_OF_DAY) < 24) return ~at;
            } catch (DateTimeException e) {
                return ~at;
            }
            in.put(INSTANT_SECONDS, inner.getLong(INSTANT_SECONDS), at, end);
            return in.put(NANO_OF_SECOND, inner.getLong(NANO_OF_SECOND), at, end);
        }

        public String toString() { return "Instant()"; }
    }

    record Padded(Part part, int width, char filler) implements Part {
        public boolean suits(TemporalAccessor time) { return part.suits(time); }

        public void print(TemporalAccessor time, Locale locale, StringBuilder out) {
            int start = out.length();
            part.print(time, locale, out);
            int length = out.length() - start;
            if (length > width) throw new DateTimeException("Cannot print as output of " + length + " characters exceeds pad width of " + width);
            out.insert(start, String.valueOf(filler).repeat(width - length));
        }

        public int parse(Parsed in, String text, int at) {
            int end = at + width;
            if (end > text.length()) return ~at;
            while (at < end && text.charAt(at) == filler) at++;
            return part.parse(in, text.substring(0, end), at);
        }

        public String toString() { return "Pad(" + part + "," + width + (filler == ' ' ? ")" : ",'" + filler + "')"); }
    }

    /** A part that the locale decides. */
    record Local(String name, Function<Locale, Part> choice) implements Part {
        public boolean suits(TemporalAccessor time) { return choice.apply(Locale.US).suits(time); }
        public void print(TemporalAccessor time, Locale locale, StringBuilder out) { choice.apply(locale).print(time, locale, out); }
        public int parse(Parsed in, String text, int at) { return choice.apply(in.locale).parse(in, text, at); }
        public String toString() { return name; }
    }

    record Setting(boolean ofCase, boolean on) implements Part {
        public void print(TemporalAccessor time, Locale locale, StringBuilder out) {}

        public int parse(Parsed in, String text, int at) {
            if (ofCase) in.caseSensitive = on;
            else in.strict = on;
            return at;
        }

        public String toString() { return (ofCase ? "ParseCaseSensitive(" : "ParseStrict(") + on + ")"; }
    }

    record Default(TemporalField field, long value) implements Part {
        public void print(TemporalAccessor time, Locale locale, StringBuilder out) {}

        public int parse(Parsed in, String text, int at) {
            in.values.putIfAbsent(field, value);
            return at;
        }
    }
}
