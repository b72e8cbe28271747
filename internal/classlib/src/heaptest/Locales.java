package heaptest;

import java.util.Locale;

/** Refuses to write names of months, days and zones in a locale other than the simulated host's. */
public final class Locales {
    private Locales() {}

    private static boolean hasHostWords(Locale locale) { return locale == null || locale == Locale.US || locale == Locale.ENGLISH || locale == Locale.ROOT; }

    public static void requireHostWords(Locale locale) {
        if (!hasHostWords(locale)) throw VM.notSimulated("the words of the locale " + locale);
    }

    public static String formatString(Locale locale, String format) {
        if (!hasHostWords(locale) && format.matches("(?s).*%[-\\d$<]*[tT].*")) requireHostWords(locale);
        return format;
    }

    public static String datePattern(Locale locale, String pattern) {
        if (!hasHostWords(locale) && !pattern.replaceAll("'[^']*'", "").matches("(?s)(?!.*MMM)([yMdHhmsS]|[^a-zA-Z])*")) requireHostWords(locale);
        return pattern;
    }
}
