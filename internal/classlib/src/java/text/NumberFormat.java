package java.text;

import java.math.RoundingMode;
import java.util.Locale;

public abstract class NumberFormat extends Format {
    int leastWhole = 1;
    int leastPlaces;
    int mostPlaces;
    boolean grouped;
    RoundingMode rounding = RoundingMode.HALF_EVEN;

    NumberFormat() {}

    public static NumberFormat getInstance() { return new DecimalFormat(); }

    public static NumberFormat getInstance(Locale locale) { return in(locale, "#,##0.###"); }

    public static NumberFormat getNumberInstance() { return getInstance(); }

    public static NumberFormat getNumberInstance(Locale locale) { return getInstance(locale); }

    public static NumberFormat getIntegerInstance() { return new DecimalFormat("#,##0"); }

    public static NumberFormat getIntegerInstance(Locale locale) { return in(locale, "#,##0"); }

    public static NumberFormat getPercentInstance() { return new DecimalFormat("#,##0%"); }

    public static NumberFormat getPercentInstance(Locale locale) {
        //#if Library.CLDR
        String gap = locale.getLanguage().equals("de") || locale.getLanguage().equals("fr") ? "\u00a0" : "";
        //#else
        String gap = locale.getLanguage().equals("fr") ? " " : "";
        //#endif
        return in(locale, "#,##0" + gap + "%");
    }

    private static NumberFormat in(Locale locale, String pattern) {
        return heaptest.Locales.grouping(locale) == ',' ? new DecimalFormat(pattern) : new DecimalFormat(pattern, new DecimalFormatSymbols(locale));
    }

    public enum Style { SHORT, LONG }

    public static NumberFormat getCompactNumberInstance() { return new CompactNumberFormat(Style.SHORT); }

    public static NumberFormat getCompactNumberInstance(Locale locale, Style style) {
        if (!locale.equals(Locale.US) && !locale.equals(Locale.ENGLISH)) heaptest.VM.notSimulated("compact numbers in the locale " + locale);
        return new CompactNumberFormat(style);
    }

    public static NumberFormat getCurrencyInstance() {
        //#if Library.CLDR
        return new DecimalFormat("$#,##0.00");
        //#else
        return new DecimalFormat("$#,##0.00;($#,##0.00)");
        //#endif
    }

    public static NumberFormat getCurrencyInstance(Locale locale) {
        return switch (locale.toString()) {
            case "en_US" -> getCurrencyInstance();
            case "en_GB" -> in(locale, "\u00a3#,##0.00");
            case "ja_JP" -> in(locale, "\uffe5#,##0");
            //#if Library.CLDR
            case "zh_CN" -> in(locale, "\u00a5#,##0.00");
            case "de_DE", "fr_FR" -> in(locale, "#,##0.00\u00a0\u20ac");
            //#else
            case "zh_CN" -> in(locale, "\uffe5#,##0.00");
            case "de_DE", "fr_FR" -> in(locale, "#,##0.00 \u20ac");
            //#endif
            default -> throw heaptest.VM.notSimulated("the currency of the locale " + locale);
        };
    }

    public abstract String format(double number);

    public abstract String format(long number);

    public int getMinimumIntegerDigits() { return leastWhole; }

    public void setMinimumIntegerDigits(int digits) { leastWhole = Math.max(0, Math.min(digits, 309)); }

    public int getMinimumFractionDigits() { return leastPlaces; }

    public void setMinimumFractionDigits(int digits) {
        leastPlaces = Math.max(0, Math.min(digits, 340));
        mostPlaces = Math.max(mostPlaces, leastPlaces);
    }

    public int getMaximumFractionDigits() { return mostPlaces; }

    public void setMaximumFractionDigits(int digits) {
        mostPlaces = Math.max(0, digits);
        leastPlaces = Math.min(leastPlaces, mostPlaces);
    }

    public boolean isGroupingUsed() { return grouped; }

    public void setGroupingUsed(boolean grouped) { this.grouped = grouped; }

    public RoundingMode getRoundingMode() { return rounding; }

    public void setRoundingMode(RoundingMode rounding) { this.rounding = java.util.Objects.requireNonNull(rounding); }

    public abstract Number parse(String text) throws ParseException;
}
