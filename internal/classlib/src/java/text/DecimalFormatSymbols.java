package java.text;

import java.util.Locale;

public class DecimalFormatSymbols extends heaptest.Uncompared implements Cloneable, java.io.Serializable {
    private char grouping;
    private char point;

    public DecimalFormatSymbols() { this(Locale.US); }

    public DecimalFormatSymbols(Locale locale) {
        grouping = heaptest.Locales.grouping(locale);
        point = grouping == ',' ? '.' : ',';
    }

    public static DecimalFormatSymbols getInstance() { return new DecimalFormatSymbols(); }
    public static DecimalFormatSymbols getInstance(Locale locale) { return new DecimalFormatSymbols(locale); }
    public char getGroupingSeparator() { return grouping; }
    public void setGroupingSeparator(char mark) { grouping = mark; }
    public char getDecimalSeparator() { return point; }
    public void setDecimalSeparator(char mark) { point = mark; }

    public Object clone() {
        DecimalFormatSymbols copy = new DecimalFormatSymbols();
        copy.grouping = grouping;
        copy.point = point;
        return copy;
    }
}
