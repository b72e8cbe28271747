package heaptest;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a date or a time as a pattern of SimpleDateFormat lays it out. */
public final class DateReader {
    private static final String FIELDS = "yMdHmsSa";
    private static final String ZONES = "UTC=0 GMT=0 EST=-300 EDT=-240 CST=-360 CDT=-300 MST=-420 MDT=-360 PST=-480 PDT=-420 CET=60 CEST=120 JST=540";

    /** By FIELDS; -1 where the pattern has none. */
    private final int[] values = {-1, -1, -1, -1, -1, -1, -1, -1};

    /** How far it has read, or where it failed. */
    public int at;

    /** The seconds by which the text is ahead of UTC, or null. */
    public Integer ahead;

    private final String text;
    private final Locale locale;
    private boolean halfDay;

    public DateReader(String text, Locale locale) {
        this.text = text;
        this.locale = locale;
    }

    public int value(char letter, int otherwise) {
        int value = values[FIELDS.indexOf(letter)];
        return value < 0 ? otherwise : letter == 'H' && halfDay ? (value == 12 ? 0 : value) + 12 * value('a', 0) : value;
    }

    /** Whether no field would carry over into the next. */
    public boolean inRange() {
        int month = value('M', 1), day = value('d', 1);
        boolean exists = (Dates.civil(Dates.epochDay(value('y', 1970), month, day)) & 0xffff) == (month << 8 | day);
        return exists && value('H', 0) < 24 && value('m', 0) < 60 && value('s', 0) < 60 && value('S', 0) < 1000;
    }

    public boolean read(String pattern) {
        boolean quoted = false;
        for (int from = 0, to; from < pattern.length(); from = to) {
            char symbol = pattern.charAt(from);
            to = from + 1;
            if (symbol == '\'' && !pattern.startsWith("'", to)) {
                quoted = !quoted;
            } else if (quoted || symbol > 'z' || !Character.isLetter(symbol)) {
                if (symbol == '\'') to++;
                if (at == text.length() || text.charAt(at) != symbol) return false;
                at++;
            } else {
                while (to < pattern.length() && pattern.charAt(to) == symbol) to++;
                while (text.startsWith(" ", at)) at++;
                if (!field(symbol, to - from, to < pattern.length() && FIELDS.concat("h").indexOf(pattern.charAt(to)) >= 0 && !pattern.startsWith("MMM", to))) return false;
            }
        }
        return true;
    }

    private boolean field(char letter, int width, boolean crowded) {
        if (letter == 'M' && width >= 3) return (values[1] = 1 + name('M')) > 0;
        if (letter == 'E') return name('E') >= 0;
        if (letter == 'a') return (values[7] = oneOf(Locales.data(locale, "a"))) >= 0;
        if ("zZX".indexOf(letter) >= 0) return zone();
        halfDay |= letter == 'h' || letter == 'K';
        int index = FIELDS.indexOf(letter == 'h' || letter == 'K' ? 'H' : letter), start = at, value = 0;
        if (index < 0) VM.notSimulated("parsing a date with " + letter + " in its pattern");
        while (at < text.length() && at - start < (crowded ? width : 9) && Character.isDigit(text.charAt(at))) value = value * 10 + Character.digit(text.charAt(at++), 10);
        values[index] = letter == 'y' && width <= 2 && at - start == 2 ? inCentury(value) : value;
        return at > start;
    }

    /** Two digits are a year of the hundred that began eighty ago. */
    private static int inCentury(int digits) {
        int first = java.time.Year.now().getValue() - 80;
        return first + Math.floorMod(digits - first, 100);
    }

    private int name(char kind) {
        int found = oneOf(ZonedPatterns.names(locale, kind, true, false));
        return found >= 0 ? found : oneOf(ZonedPatterns.names(locale, kind, false, false));
    }

    private int oneOf(String[] names) {
        int longest = -1;
        for (int i = 0; i < names.length; i++) {
            if (text.regionMatches(true, at, names[i], 0, names[i].length()) && (longest < 0 || names[i].length() > names[longest].length())) longest = i;
        }
        if (longest >= 0) at += names[longest].length();
        return longest;
    }

    private boolean zone() {
        Matcher found = Pattern.compile("(?:GMT)?([-+]\\d\\d(:?\\d\\d)?)|[A-Z]+").matcher(text).region(at, text.length());
        if (!found.lookingAt()) return false;
        at = found.end();
        if (found.group(1) != null || found.group().equals("Z")) {
            ahead = java.time.ZoneOffset.of(found.group().replace("GMT", "")).getTotalSeconds();
            return true;
        }
        for (String known : ZONES.split(" ")) if (known.startsWith(found.group() + "=")) ahead = 60 * Integer.parseInt(known.substring(known.indexOf('=') + 1));
        if (ahead == null) VM.notSimulated("parsing the name of the time zone " + found.group());
        return true;
    }
}
