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

    public static NumberFormat getInstance(Locale locale) { return getInstance(); }

    public static NumberFormat getNumberInstance() { return getInstance(); }

    public static NumberFormat getNumberInstance(Locale locale) { return getInstance(); }

    public static NumberFormat getIntegerInstance() { return new DecimalFormat("#,##0"); }

    public static NumberFormat getIntegerInstance(Locale locale) { return getIntegerInstance(); }

    public static NumberFormat getPercentInstance() { return new DecimalFormat("#,##0%"); }

    public static NumberFormat getPercentInstance(Locale locale) { return getPercentInstance(); }

    public static NumberFormat getCurrencyInstance() {
        //#if JDK >= 17
        return new DecimalFormat("$#,##0.00");
        //#else
        return new DecimalFormat("$#,##0.00;($#,##0.00)");
        //#endif
    }

    public static NumberFormat getCurrencyInstance(Locale locale) {
        if (locale != Locale.US) heaptest.VM.notSimulated("the currency of a locale other than Locale.US");
        return getCurrencyInstance();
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

    public void setRoundingMode(RoundingMode rounding) { this.rounding = rounding; }

    public abstract Number parse(String text) throws ParseException;
}
