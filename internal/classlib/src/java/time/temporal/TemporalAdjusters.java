package java.time.temporal;

import static java.time.temporal.ChronoField.*;
import static java.time.temporal.ChronoUnit.*;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.function.UnaryOperator;

public final class TemporalAdjusters {
    private TemporalAdjusters() {}

    public static TemporalAdjuster ofDateAdjuster(UnaryOperator<LocalDate> change) { return time -> time.with(change.apply(LocalDate.from(time))); }
    public static TemporalAdjuster firstDayOfMonth() { return time -> time.with(DAY_OF_MONTH, 1); }
    public static TemporalAdjuster lastDayOfMonth() { return time -> time.with(DAY_OF_MONTH, time.range(DAY_OF_MONTH).getMaximum()); }
    public static TemporalAdjuster firstDayOfNextMonth() { return time -> time.with(DAY_OF_MONTH, 1).plus(1, MONTHS); }
    public static TemporalAdjuster firstDayOfYear() { return time -> time.with(DAY_OF_YEAR, 1); }
    public static TemporalAdjuster lastDayOfYear() { return time -> time.with(DAY_OF_YEAR, time.range(DAY_OF_YEAR).getMaximum()); }
    public static TemporalAdjuster firstDayOfNextYear() { return time -> time.with(DAY_OF_YEAR, 1).plus(1, YEARS); }
    public static TemporalAdjuster next(DayOfWeek day) { return seek(day, 1, 1); }
    public static TemporalAdjuster nextOrSame(DayOfWeek day) { return seek(day, 0, 1); }
    public static TemporalAdjuster previous(DayOfWeek day) { return seek(day, 1, -1); }
    public static TemporalAdjuster previousOrSame(DayOfWeek day) { return seek(day, 0, -1); }
    public static TemporalAdjuster firstInMonth(DayOfWeek day) { return dayOfWeekInMonth(1, day); }
    public static TemporalAdjuster lastInMonth(DayOfWeek day) { return dayOfWeekInMonth(-1, day); }

    private static TemporalAdjuster seek(DayOfWeek day, int least, int direction) {
        return time -> time.plus(direction * (least + Math.floorMod(direction * (day.getValue() - time.get(DAY_OF_WEEK)) - least, 7)), DAYS);
    }

    public static TemporalAdjuster dayOfWeekInMonth(int nth, DayOfWeek day) {
        return time -> time.with(nth < 0 ? firstDayOfNextMonth() : firstDayOfMonth()).with(nextOrSame(day)).plus(nth < 0 ? nth : nth - 1, WEEKS);
    }
}
