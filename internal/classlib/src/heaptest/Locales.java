package heaptest;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** How the locales write numbers. Names of months, days and zones are refused in any but the simulated host's. */
public final class Locales {
    private Locales() {}

    private static boolean hasHostWords(Locale locale) { return locale == null || locale.equals(Locale.US) || locale.equals(Locale.ENGLISH) || locale.equals(Locale.ROOT); }

    public static void requireHostWords(Locale locale) {
        if (!hasHostWords(locale)) throw VM.notSimulated("the words of the locale " + locale);
    }

    private static boolean isForCaseOnly(Locale locale) { return locale.getLanguage().equals("tr") || locale.getLanguage().equals("az") || locale.getLanguage().equals("lt"); }

    /** What stands between thousands. Where that is not a comma, the decimal point is one. */
    public static char grouping(Locale locale) {
        if (locale == null) return ',';
        if (isForCaseOnly(locale)) throw VM.notSimulated("the formats of the locale " + locale);
        if (locale.getLanguage().equals("fr")) {
            //#if Library.CLDR
            return '\u202f';
            //#else
            return '\u00a0';
            //#endif
        }
        return locale.getLanguage().equals("de") || locale.getLanguage().equals("it") ? '.' : ',';
    }

    /** Rewrites the host's digits with other separators. */
    public static String separated(String number, char grouping, char point) {
        char[] chars = number.toCharArray();
        for (int at = 0; at < chars.length; at++) chars[at] = chars[at] == ',' ? grouping : chars[at] == '.' ? point : chars[at];
        return new String(chars);
    }

    /** A format string that gives, with the same arguments and in the host's locale, what this one gives in another. */
    public static String formatString(Locale locale, String format, Object[] args) {
        if (hasHostWords(locale)) return format;
        if (format.matches("(?s).*%[-\\d$<]*[tT].*")) requireHostWords(locale);
        if (grouping(locale) == ',') return format;
        String.format(format, args); // throws if they do not suit each other
        Matcher spec = Pattern.compile("%(?:(\\d+)\\$)?([^a-zA-Z%]*)([a-zA-Z%])").matcher(format);
        StringBuilder out = new StringBuilder();
        for (int next = 0, index = 0; spec.find(); ) {
            String flags = spec.group(2), letter = spec.group(3), piece = spec.group();
            if (!"%n".contains(letter)) {
                if (!flags.contains("<")) index = spec.group(1) == null ? ++next : Integer.parseInt(spec.group(1));
                piece = "%" + index + "$" + flags.replace("<", "") + letter;
                if ("dfeEgG".contains(letter)) piece = separated(String.format(piece, args), grouping(locale), ',');
            }
            spec.appendReplacement(out, Matcher.quoteReplacement(piece));
        }
        return spec.appendTail(out).toString();
    }

    public static String datePattern(Locale locale, String pattern) {
        if (!hasHostWords(locale) && !pattern.replaceAll("'[^']*'", "").matches("(?s)(?!.*MMM)([yMdHhmsS]|[^a-zA-Z])*")) requireHostWords(locale);
        return pattern;
    }

    /** The host's pattern for a style, from 0 (full) to 3 (short). */
    public static String dateStyle(int style) { return new String[] {"EEEE, MMMM d, yyyy", "MMMM d, yyyy", "MMM d, yyyy", "M/d/yy"}[style]; }

    //#if Library.TimeBeforeNarrowSpace
    public static String timeStyle(int style) { return new String[] {"h:mm:ss\u202fa zzzz", "h:mm:ss\u202fa z", "h:mm:ss\u202fa", "h:mm\u202fa"}[style]; }
    public static String dateTimeStyle(int date, int time) { return dateStyle(date) + (date < 2 ? " 'at' " : ", ") + timeStyle(time); }
    //#elif Library.CLDR
    public static String timeStyle(int style) { return new String[] {"h:mm:ss a zzzz", "h:mm:ss a z", "h:mm:ss a", "h:mm a"}[style]; }

    public static String dateTimeStyle(int date, int time) { return dateStyle(date) + (date < 2 && time < 2 ? " 'at' " : ", ") + timeStyle(time); }
    //#else
    public static String timeStyle(int style) { return new String[] {"h:mm:ss a z", "h:mm:ss a z", "h:mm:ss a", "h:mm a"}[style]; }

    public static String dateTimeStyle(int date, int time) { return dateStyle(date) + " " + timeStyle(time); }
    //#endif
}
