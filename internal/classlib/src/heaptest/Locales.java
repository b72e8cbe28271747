package heaptest;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The words and formats of the locales on record. What is not on record is refused. */
public final class Locales {
    private Locales() {}

    static boolean hasHostWords(Locale locale) { return locale == null || locale.equals(Locale.US) || locale.equals(Locale.ENGLISH) || locale.equals(Locale.ROOT); }

    /** For the words that are on record only in English. */
    public static void requireHostWords(Locale locale) {
        if (!hasHostWords(locale) && !locale.getLanguage().equals("en")) throw VM.notSimulated("the words of the locale " + locale);
    }

    /** By a key of locales.txt. Null stands for the host's locale. */
    public static String[] data(Locale locale, String key) {
        String[] parts = Dates.regional((locale == null ? "en_US" : locale.toString()).concat(":").concat(key));
        if (parts == null) throw VM.notSimulated(key.startsWith("in-") ? "the name of the locale " + locale + " in " + key.substring(3) : "the formats of the locale " + locale);
        return parts;
    }

    /** What stands between thousands, and the decimal point. */
    public static String marks(Locale locale) { return hasHostWords(locale) ? ",." : data(locale, "marks")[0].concat(data(locale, "marks")[1]); }

    /** Rewrites the host's digits with other separators. */
    public static String separated(String number, char grouping, char point) {
        char[] chars = number.toCharArray();
        for (int at = 0; at < chars.length; at++) chars[at] = chars[at] == ',' ? grouping : chars[at] == '.' ? point : chars[at];
        return new String(chars);
    }

    /** A format string that gives, with the same arguments and in any locale, what this one gives in the one that is named. */
    public static String formatString(Locale locale, String format, Object[] args) {
        return hasHostWords(locale) && Format.locale == null ? format : expand(locale, format, args);
    }

    /** Writes out the numbers, dates and times of a format string, and numbers the other arguments. */
    static String expand(Locale locale, String format, Object[] args) {
        if (!format.contains("t") && !format.contains("T")) Format.plain(format, args); // throws if they do not suit each other
        Matcher spec = Pattern.compile("%(?:(\\d+)\\$)?([^a-zA-Z%]*)([tT]?[a-zA-Z%])").matcher(format);
        String marks = marks(locale);
        StringBuilder out = new StringBuilder();
        for (int next = 0, index = 0; spec.find(); ) {
            String flags = spec.group(2).replace("<", ""), letter = spec.group(3), piece = spec.group();
            if (!"%n".contains(letter)) {
                if (!spec.group(2).contains("<")) index = spec.group(1) == null ? ++next : Integer.parseInt(spec.group(1));
                piece = "%" + index + "$" + flags + letter;
                if (letter.length() == 2 && index <= args.length) piece = Moments.format(locale, flags, letter, args[index - 1]);
                else if ("dfeEgG".contains(letter)) piece = separated(Format.plain(piece, args), marks.charAt(0), marks.charAt(1));
            }
            spec.appendReplacement(out, Matcher.quoteReplacement(piece));
        }
        return spec.appendTail(out).toString();
    }
}
