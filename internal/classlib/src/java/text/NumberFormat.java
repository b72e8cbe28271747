package java.text;

import java.math.RoundingMode;
import java.util.Locale;

public abstract class NumberFormat extends Format {
    int leastWhole = 1;
    int leastPlaces;
    int mostPlaces;
    boolean grouped, wholeOnly;
    short mostWhole = Short.MAX_VALUE;
    RoundingMode rounding = RoundingMode.HALF_EVEN;

    NumberFormat() {}

    private static final int NUMBER = 0, INTEGER = 1, PERCENT = 2, MONEY = 3;

    private static NumberFormat in(Locale locale, int kind) {
        DecimalFormat format = new DecimalFormat(heaptest.Locales.data(locale, "numbers")[kind], new DecimalFormatSymbols(locale));
        format.setParseIntegerOnly(kind == INTEGER);
        return format;
    }

    public static NumberFormat getInstance() { return heaptest.Format.locale == null ? new DecimalFormat() : getInstance(Locale.getDefault()); }

    public static NumberFormat getInstance(Locale locale) { return in(locale, NUMBER); }

    public static NumberFormat getNumberInstance() { return getInstance(); }

    public static NumberFormat getNumberInstance(Locale locale) { return getInstance(locale); }

    public static NumberFormat getIntegerInstance() { return getIntegerInstance(Locale.getDefault()); }

    public static NumberFormat getIntegerInstance(Locale locale) { return in(locale, INTEGER); }

    public static NumberFormat getPercentInstance() { return getPercentInstance(Locale.getDefault()); }

    public static NumberFormat getPercentInstance(Locale locale) { return in(locale, PERCENT); }

    public static NumberFormat getCurrencyInstance() { return getCurrencyInstance(Locale.getDefault()); }

    public static NumberFormat getCurrencyInstance(Locale locale) { return in(locale, MONEY); }

    public enum Style { SHORT, LONG }

    public static NumberFormat getCompactNumberInstance() { return getCompactNumberInstance(Locale.getDefault(), Style.SHORT); }

    public static NumberFormat getCompactNumberInstance(Locale locale, Style style) {
        if (!locale.equals(Locale.US) && !locale.equals(Locale.ENGLISH) && !(locale.equals(Locale.UK) && style == Style.LONG)) heaptest.VM.notSimulated("compact numbers in the locale " + locale);
        return new CompactNumberFormat(style);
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

    public int getMaximumIntegerDigits() { return mostWhole == Short.MAX_VALUE ? Integer.MAX_VALUE : mostWhole; }

    public void setMaximumIntegerDigits(int digits) {
        mostWhole = (short) Math.clamp(digits, 0, Short.MAX_VALUE);
        leastWhole = Math.min(leastWhole, mostWhole);
    }

    public boolean isParseIntegerOnly() { return wholeOnly; }

    public void setParseIntegerOnly(boolean only) { wholeOnly = only; }

    public java.util.Currency getCurrency() { throw new UnsupportedOperationException(); }

    public void setCurrency(java.util.Currency currency) { throw new UnsupportedOperationException(); }

    public abstract Number parse(String text, ParsePosition position);

    public Number parse(String text) throws ParseException {
        ParsePosition position = new ParsePosition(0);
        Number number = parse(text, position);
        if (number == null) throw new ParseException("Unparseable number: \"" + text + "\"", position.getErrorIndex());
        return number;
    }
}
