package heaptest;

import java.time.ZonedDateTime;
import java.time.temporal.WeekFields;
import java.util.Locale;

/** SimpleDateFormat's patterns in any zone and locale. It writes the letters that depend on those, and leaves the stretches between them to Dates. */
public final class ZonedPatterns {
    private ZonedPatterns() {}

    public static String format(String pattern, ZonedDateTime time, Locale locale) {
        StringBuilder out = new StringBuilder();
        long wall = time.toLocalDateTime().wallSecond();
        int written = 0;
        boolean quoted = false;
        for (int at = 0, end; at < pattern.length(); at = end) {
            char letter = pattern.charAt(at);
            quoted ^= letter == '\'';
            for (end = at + 1; letter != '\'' && end < pattern.length() && pattern.charAt(end) == letter; ) end++;
            String text = quoted ? null : letters(letter, end - at, time, locale, end - at == pattern.length());
            if (text == null) continue;
            out.append(Dates.format(pattern.substring(written, at), wall, time.getNano(), false)).append(text);
            written = end;
        }
        return out.append(Dates.format(pattern.substring(written), wall, time.getNano(), false)).toString();
    }

    /** The names of months (M) or days (E). */
    static String[] names(Locale locale, char kind, boolean full, boolean alone) {
        Locale words = Locale.ROOT.equals(locale) && !full ? null : locale;
        return Locales.data(words, kind + String.valueOf((full ? 0 : 2) + (alone ? 1 : 0)));
    }

    static String letters(char letter, int count, ZonedDateTime time, Locale locale, boolean alone) {
        return switch (letter) {
            case 'M', 'L' -> count < 3 ? null : names(locale, 'M', count > 3, alone || letter == 'L')[time.getMonthValue() - 1];
            case 'E' -> names(locale, 'E', count > 3, false)[time.getDayOfWeek().ordinal()];
            case 'a' -> Locales.data(locale, "a")[time.getHour() / 12];
            case 'G' -> Locales.data(locale, "G")[1];
            case 'w' -> padded(time.get(weeks(locale).weekOfWeekBasedYear()), count);
            case 'W' -> padded(time.get(weeks(locale).weekOfMonth()), count);
            case 'Y' -> padded(time.get(weeks(locale).weekBasedYear()) % (count == 2 ? 100 : Integer.MAX_VALUE), count);
            case 'F' -> padded((time.getDayOfMonth() + 6) / 7, count);
            case 'Z', 'X' -> offset(letter, count, time.getOffset().getTotalSeconds() / 60);
            case 'z' -> {
                Locales.requireHostWords(locale);
                yield time.getZone().nameAt(time.toEpochSecond(), count > 3);
            }
            default -> null;
        };
    }

    private static WeekFields weeks(Locale locale) { return locale == null ? WeekFields.SUNDAY_START : WeekFields.of(locale); }

    private static String padded(int value, int width) { return "0".repeat(Math.max(0, width - String.valueOf(value).length())) + value; }

    private static String offset(char letter, int count, int minutes) {
        if (letter == 'X' && minutes == 0) return "Z";
        String hours = (minutes < 0 ? "-" : "+") + padded(Math.abs(minutes) / 60, 2);
        return letter == 'X' && count == 1 ? hours : hours + (letter == 'X' && count == 3 ? ":" : "") + padded(Math.abs(minutes) % 60, 2);
    }
}
