package java.time.temporal;

import static java.time.temporal.ChronoUnit.*;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.function.ToLongFunction;

public final class WeekFields {
    public static final WeekFields ISO = of(DayOfWeek.MONDAY, 4);
    public static final WeekFields SUNDAY_START = of(DayOfWeek.SUNDAY, 1);

    private final DayOfWeek first;
    private final int leastDays;

    private WeekFields(DayOfWeek first, int leastDays) {
        this.first = first;
        this.leastDays = leastDays;
    }

    public static WeekFields of(DayOfWeek first, int leastDays) {
        if (leastDays < 1 || leastDays > 7) throw new IllegalArgumentException("Minimal number of days is invalid");
        return new WeekFields(first, leastDays);
    }

    public static WeekFields of(java.util.Locale locale) {
        String[] week = heaptest.Locales.data(locale, "week");
        return of(DayOfWeek.of(Integer.parseInt(week[0])), Integer.parseInt(week[1]));
    }

    private int daysIntoWeek(TemporalAccessor time) { return Math.floorMod(time.get(ChronoField.DAY_OF_WEEK) - first.getValue(), 7); }

    /** The day that decides which year a date's week belongs to. */
    private LocalDate deciding(TemporalAccessor time) { return LocalDate.from(time).plusDays(7 - leastDays - daysIntoWeek(time)); }

    /** The number of a date's week in a month or a year, which is 0 before the first long enough one. */
    private int weekBy(LocalDate date, int day) { return (day - daysIntoWeek(date) + 13 - leastDays) / 7; }

    private TemporalField field(String name, ChronoUnit base, ChronoUnit within, ValueRange range, ToLongFunction<LocalDate> reader) {
        return new DerivedField(name + "[" + this + "]", base, within, range, reader);
    }

    public DayOfWeek getFirstDayOfWeek() { return first; }
    public int getMinimalDaysInFirstWeek() { return leastDays; }
    public TemporalField dayOfWeek() { return field("DayOfWeek", DAYS, WEEKS, ValueRange.of(1, 7), date -> daysIntoWeek(date) + 1); }
    public TemporalField weekOfMonth() { return field("WeekOfMonth", WEEKS, MONTHS, ValueRange.of(0, 1, 4, 6), date -> weekBy(date, date.getDayOfMonth())); }
    public TemporalField weekOfYear() { return field("WeekOfYear", WEEKS, YEARS, ValueRange.of(0, 1, 52, 54), date -> weekBy(date, date.getDayOfYear())); }
    public TemporalField weekBasedYear() { return field("WeekBasedYear", YEARS, FOREVER, ChronoField.YEAR.range(), date -> deciding(date).getYear()); }
    public TemporalField weekOfWeekBasedYear() { return field("WeekOfWeekBasedYear", WEEKS, YEARS, ValueRange.of(1, 52, 53), date -> (deciding(date).getDayOfYear() + 6) / 7); }
    public boolean equals(Object other) { return other instanceof WeekFields && hashCode() == other.hashCode(); }
    public int hashCode() { return first.ordinal() * 7 + leastDays; }
    public String toString() { return "WeekFields[" + first + "," + leastDays + "]"; }
}
