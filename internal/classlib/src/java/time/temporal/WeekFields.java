package java.time.temporal;

import java.time.DayOfWeek;
import java.time.LocalDate;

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
        heaptest.Locales.requireHostWords(locale);
        return SUNDAY_START;
    }

    private int daysIntoWeek(TemporalAccessor time) { return Math.floorMod(time.get(ChronoField.DAY_OF_WEEK) - first.getValue(), 7); }

    /** The day that decides which year a date's week belongs to. */
    private LocalDate deciding(TemporalAccessor time) { return LocalDate.from(time).plusDays(7 - leastDays - daysIntoWeek(time)); }

    /** The number of a date's week in a month or a year, which is 0 before the first long enough one. */
    private TemporalField weekBy(ChronoField day) { return time -> (time.get(day) - daysIntoWeek(time) + 13 - leastDays) / 7; }

    public DayOfWeek getFirstDayOfWeek() { return first; }
    public int getMinimalDaysInFirstWeek() { return leastDays; }
    public TemporalField dayOfWeek() { return time -> daysIntoWeek(time) + 1; }
    public TemporalField weekOfMonth() { return weekBy(ChronoField.DAY_OF_MONTH); }
    public TemporalField weekOfYear() { return weekBy(ChronoField.DAY_OF_YEAR); }
    public TemporalField weekBasedYear() { return time -> deciding(time).getYear(); }
    public TemporalField weekOfWeekBasedYear() { return time -> (deciding(time).getDayOfYear() + 6) / 7; }
}
