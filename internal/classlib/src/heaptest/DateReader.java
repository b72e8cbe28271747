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
    private int clockHour = -1; // from 1 to 12
    private int afternoon = -1;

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
        if (letter == 'a') return halfOfDay();
        if (letter == 'h') return clockHour(width, crowded);
        if (letter == 'y' && width == 2) return shortYear(crowded);
        if (FIELDS.indexOf(letter) < 0 || letter == 'y' && width < 4) {
            VM.notSimulated("parsing a date with " + String.valueOf(letter).repeat(width) + " in its pattern");
        }
        boolean exact = crowded || modern && (width > 1 || letter == 'S');
        return number(letter, exact ? width : 1, exact ? width : 9);
    }

    private boolean clockHour(int width, boolean crowded) {
        if (!field('H', width, crowded)) return false;
        clockHour = value('H', 0);
        if (clockHour > 12) VM.notSimulated("parsing an hour over 12 with h in the pattern");
        settleHour();
        return true;
    }

    private boolean halfOfDay() {
        for (int half = 0; half < 2; half++) {
            if (!text.toString().regionMatches(!modern, at, half == 0 ? "AM" : "PM", 0, 2)) continue;
            at += 2;
            afternoon = half;
            settleHour();
            return true;
        }
        return false;
    }

    /** Without AM or PM, SimpleDateFormat takes the morning and DateTimeFormatter has no hour. */
    private void settleHour() {
        if (clockHour >= 0) values[FIELDS.indexOf('H')] = afternoon < 0 && modern ? -1 : clockHour % 12 + 12 * Math.max(afternoon, 0);
    }

    /** Two digits are a year of this century or, for SimpleDateFormat, of the hundred that began eighty ago. */
    private boolean shortYear(boolean crowded) {
        int start = at, first = modern ? 2000 : java.time.Year.now().getValue() - 80;
        if (!number('y', modern || crowded ? 2 : 1, modern || crowded ? 2 : 9)) return false;
        if (at - start == 2) values[FIELDS.indexOf('y')] = first + Math.floorMod(value('y', 0) - first, 100);
        return true;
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
