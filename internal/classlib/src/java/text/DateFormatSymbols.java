package java.text;

import heaptest.ZonedPatterns;
import java.util.Locale;

public class DateFormatSymbols {
    private final Locale locale;

    public DateFormatSymbols() { this(Locale.getDefault()); }
    public DateFormatSymbols(Locale locale) { this.locale = locale; }

    public static final DateFormatSymbols getInstance() { return new DateFormatSymbols(); }
    public static final DateFormatSymbols getInstance(Locale locale) { return new DateFormatSymbols(locale); }

    private String[] months(boolean full) { return String.join("|", ZonedPatterns.names(locale, 'M', full, false)).concat("|").split("\\|", -1); }

    private String[] weekdays(boolean full) {
        String[] names = ZonedPatterns.names(locale, 'E', full, false);
        return new String[] {"", names[6], names[0], names[1], names[2], names[3], names[4], names[5]};
    }

    public String[] getMonths() { return months(true); }
    public String[] getShortMonths() { return months(false); }
    public String[] getWeekdays() { return weekdays(true); }
    public String[] getShortWeekdays() { return weekdays(false); }
    public String[] getAmPmStrings() { return heaptest.Locales.data(locale, "a"); }
    public String[] getEras() { return heaptest.Locales.data(locale, "G"); }
}
