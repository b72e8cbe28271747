package java.time.temporal;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.function.UnaryOperator;

public final class TemporalAdjusters {
    private TemporalAdjusters() {}

    public static TemporalAdjuster ofDateAdjuster(UnaryOperator<LocalDate> change) { return date -> change.apply((LocalDate) date); }
    public static TemporalAdjuster firstDayOfMonth() { return ofDateAdjuster(date -> date.withDayOfMonth(1)); }
    public static TemporalAdjuster lastDayOfMonth() { return ofDateAdjuster(date -> date.withDayOfMonth(date.lengthOfMonth())); }
    public static TemporalAdjuster firstDayOfNextMonth() { return ofDateAdjuster(date -> date.withDayOfMonth(1).plusMonths(1)); }
    public static TemporalAdjuster firstDayOfYear() { return ofDateAdjuster(date -> LocalDate.of(date.getYear(), 1, 1)); }
    public static TemporalAdjuster lastDayOfYear() { return ofDateAdjuster(date -> LocalDate.of(date.getYear(), 12, 31)); }
    public static TemporalAdjuster next(DayOfWeek day) { return seek(day, 1, 1); }
    public static TemporalAdjuster nextOrSame(DayOfWeek day) { return seek(day, 0, 1); }
    public static TemporalAdjuster previous(DayOfWeek day) { return seek(day, -1, -1); }
    public static TemporalAdjuster previousOrSame(DayOfWeek day) { return seek(day, 0, -1); }

    private static TemporalAdjuster seek(DayOfWeek day, int firstStep, int step) {
        return ofDateAdjuster(date -> {
            for (date = date.plusDays(firstStep); date.getDayOfWeek() != day; ) date = date.plusDays(step);
            return date;
        });
    }

    public static TemporalAdjuster firstDayOfNextYear() { return ofDateAdjuster(date -> LocalDate.of(date.getYear() + 1, 1, 1)); }
    public static TemporalAdjuster firstInMonth(DayOfWeek day) { return dayOfWeekInMonth(1, day); }
    public static TemporalAdjuster lastInMonth(DayOfWeek day) { return dayOfWeekInMonth(-1, day); }

    public static TemporalAdjuster dayOfWeekInMonth(int nth, DayOfWeek day) {
        return ofDateAdjuster(date -> date.with(nth < 0 ? firstDayOfNextMonth() : firstDayOfMonth()).with(nextOrSame(day)).plusWeeks(nth < 0 ? nth : nth - 1));
    }
}
