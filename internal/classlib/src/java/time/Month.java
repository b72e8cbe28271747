package java.time;

import heaptest.Fielded;
import java.time.format.TextStyle;
import java.time.temporal.*;

public enum Month implements Fielded, TemporalAdjuster {
    JANUARY, FEBRUARY, MARCH, APRIL, MAY, JUNE, JULY, AUGUST, SEPTEMBER, OCTOBER, NOVEMBER, DECEMBER;

    public static Month of(int month) {
        if (month < 1 || month > 12) throw new DateTimeException("Invalid value for MonthOfYear: " + month);
        return values()[month - 1];
    }

    public int getValue() { return ordinal() + 1; }

    public Month plus(long months) { return values()[Math.floorMod(ordinal() + months % 12, 12)]; }

    public int length(boolean leapYear) { return LocalDate.of(leapYear ? 2000 : 2001, this, 1).lengthOfMonth(); }

    public Month minus(long count) { return plus(-(count % values().length)); }

    public int maxLength() { return length(true); }

    public int minLength() { return length(false); }

    public Month firstMonthOfQuarter() { return values()[ordinal() / 3 * 3]; }

    public static Month from(TemporalAccessor time) {
        Fielded.require("Month", time, ChronoField.MONTH_OF_YEAR);
        return of(time.get(ChronoField.MONTH_OF_YEAR));
    }

    public String getDisplayName(TextStyle style, java.util.Locale locale) { return heaptest.Locales.data(locale, "M" + style.ordinal())[ordinal()]; }

    public Temporal adjustInto(Temporal time) { return time.with(ChronoField.MONTH_OF_YEAR, getValue()); }

    public boolean hasField(ChronoField field) { return field == ChronoField.MONTH_OF_YEAR; }

    public long readField(ChronoField field) { return getValue(); }

    public int firstDayOfYear(boolean leapYear) { return LocalDate.of(leapYear ? 2000 : 2001, this, 1).getDayOfYear(); }
}
