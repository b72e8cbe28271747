package java.text;

import heaptest.Locales;
import java.util.Currency;
import java.util.Locale;

public class DecimalFormatSymbols extends heaptest.Uncompared implements Cloneable, java.io.Serializable {
    private final Locale locale;
    private char grouping, point, minus;
    private char moneyGrouping, moneyPoint; // 0 for the locale's
    private Currency currency; // null for the locale's
    private String currencySymbol; // likewise

    public DecimalFormatSymbols() { this(Locale.getDefault()); }

    public DecimalFormatSymbols(Locale locale) {
        this.locale = locale;
        String[] marks = Locales.data(locale, "marks");
        grouping = marks[0].charAt(0);
        point = marks[1].charAt(0);
        minus = marks[2].charAt(0);
    }

    public static DecimalFormatSymbols getInstance() { return new DecimalFormatSymbols(); }
    public static DecimalFormatSymbols getInstance(Locale locale) { return new DecimalFormatSymbols(locale); }
    public Locale getLocale() { return locale; }
    public char getGroupingSeparator() { return grouping; }
    public void setGroupingSeparator(char mark) { grouping = mark; }
    public char getDecimalSeparator() { return point; }
    public void setDecimalSeparator(char mark) { point = mark; }
    public char getMinusSign() { return minus; }
    public void setMinusSign(char mark) { minus = mark; }
    public char getPercent() { return '%'; }
    public char getZeroDigit() { return '0'; }
    public Currency getCurrency() { return currency != null ? currency : Currency.getInstance(Locales.data(locale, "money")[0]); }
    public String getInternationalCurrencySymbol() { return getCurrency().getCurrencyCode(); }
    public String getCurrencySymbol() { return currencySymbol != null ? currencySymbol : Locales.data(locale, "money")[1]; }
    public void setCurrencySymbol(String symbol) { currencySymbol = symbol; }

    public void setCurrency(Currency currency) {
        this.currency = currency;
        currencySymbol = currency.getSymbol(locale);
    }

    public void setMonetaryGroupingSeparator(char mark) { moneyGrouping = mark; }
    public void setMonetaryDecimalSeparator(char mark) { moneyPoint = mark; }
    public char getMonetaryDecimalSeparator() { return moneyPoint != 0 ? moneyPoint : Locales.marks(locale).charAt(1); }

    /** A locale may group money in a way of its own. */
    public char getMonetaryGroupingSeparator() {
        if (moneyGrouping != 0) return moneyGrouping;
        String own = Locales.data(locale, "money")[2];
        //#if Library.MoneyGroupsApart
        return own.equals("1") ? Locales.marks(locale).charAt(0) : own.charAt(0);
        //#else
        return grouping;
        //#endif
    }

    public Object clone() {
        try {
            return super.clone();
        } catch (CloneNotSupportedException e) {
            throw new InternalError(e);
        }
    }
}
