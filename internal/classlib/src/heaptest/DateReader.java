package heaptest;

/** Reads the numbers of a date or a time as a pattern lays them out. */
public final class DateReader {
    private static final String FIELDS = "yMdHmsS";

    /** The year, month, day, hour, minute, second and the second's fraction in nanoseconds; -1 where the pattern has none. */
    public final int[] values = {-1, -1, -1, -1, -1, -1, -1};

    /** How far it has read, or where it failed. */
    public int at;

    private final CharSequence text;
    private final boolean modern;

    /** A modern reader follows DateTimeFormatter, which insists on the number of digits; the other, SimpleDateFormat. */
    public DateReader(CharSequence text, boolean modern) {
        this.text = text;
        this.modern = modern;
    }

    public boolean atEnd() { return at == text.length(); }

    public int value(char letter, int otherwise) {
        int value = values[FIELDS.indexOf(letter)];
        return value < 0 ? otherwise : value;
    }

    public boolean read(String pattern) {
        boolean quoted = false;
        for (int from = 0, to; from < pattern.length(); from = to) {
            char symbol = pattern.charAt(from);
            to = from + 1;
            if (symbol == '\'') {
                quoted = !quoted;
            } else if (quoted || !Character.isLetter(symbol)) {
                if (!skip(symbol)) return false;
            } else {
                while (to < pattern.length() && pattern.charAt(to) == symbol) to++;
                boolean crowded = to < pattern.length() && Character.isLetter(pattern.charAt(to));
                if (!field(modern && symbol == 'u' ? 'y' : symbol, to - from, crowded)) return false;
            }
        }
        return true;
    }

    /** Reads ISO 8601's time, whose seconds and fraction are optional. */
    public boolean readIsoTime() {
        return read("HH:mm") && (!skip(':') || read("ss") && (!skip('.') || number('S', 1, 9)));
    }

    private boolean skip(char wanted) {
        boolean found = !atEnd() && text.charAt(at) == wanted;
        if (found) at++;
        return found;
    }

    private boolean field(char letter, int width, boolean crowded) {
        if (letter == 'M' && width >= 3) return monthName(width);
        if (FIELDS.indexOf(letter) < 0 || letter == 'y' && width < 4) {
            VM.notSimulated("parsing a date with " + String.valueOf(letter).repeat(width) + " in its pattern");
        }
        boolean exact = crowded || modern && (width > 1 || letter == 'S');
        return number(letter, exact ? width : 1, exact ? width : 9);
    }

    private boolean number(char letter, int least, int most) {
        int end = at, value = 0;
        while (end < text.length() && end - at < most && Character.isDigit(text.charAt(end))) value = value * 10 + Character.digit(text.charAt(end++), 10);
        if (end - at < least) return false;
        for (int digits = end - at; modern && letter == 'S' && digits < 9; digits++) value *= 10;
        values[FIELDS.indexOf(letter)] = value;
        at = end;
        return true;
    }

    private boolean monthName(int width) {
        for (String form : modern ? new String[] {"M".repeat(width)} : new String[] {"MMMM", "MMM"}) {
            for (int month = 1; month <= 12; month++) {
                String name = Dates.format(form, Dates.epochDay(1970, month, 1) * 86_400, 0, modern);
                if (text.toString().regionMatches(!modern, at, name, 0, name.length())) {
                    values[FIELDS.indexOf('M')] = month;
                    at += name.length();
                    return true;
                }
            }
        }
        return false;
    }
}
