package java.time;

import heaptest.Fielded;
import java.time.format.DateTimeFormatter;
import java.time.temporal.*;

public final class MonthDay implements Fielded, TemporalAdjuster, java.io.Serializable, Comparable<MonthDay> {
    private final int month;
    private final int day;

    private MonthDay(int month, int day) {
        this.month = month;
        this.day = day;
    }

    public static MonthDay now() { return from(LocalDate.now()); }
    public static MonthDay of(int month, int day) { return of(Month.of(month), day); }

    public static MonthDay of(Month month, int day) {
        if (heaptest.Dates.check("DayOfMonth", day, 1, 31) <= month.maxLength()) return new MonthDay(month.getValue(), day);
        throw new DateTimeException("Illegal value for DayOfMonth field, value " + day + " is not valid for month " + month);
    }

    public static MonthDay from(TemporalAccessor time) {
        Fielded.require("MonthDay", time, ChronoField.MONTH_OF_YEAR, ChronoField.DAY_OF_MONTH);
        return of(time.get(ChronoField.MONTH_OF_YEAR), time.get(ChronoField.DAY_OF_MONTH));
    }

    public Month getMonth() { return Month.of(month); }
    public int getMonthValue() { return month; }
    public int getDayOfMonth() { return day; }
    public LocalDate atYear(int year) { return LocalDate.of(2000, month, day).withYear(year); }
    public boolean isBefore(MonthDay other) { return compareTo(other) < 0; }
    public boolean isAfter(MonthDay other) { return compareTo(other) > 0; }
    public int compareTo(MonthDay other) { return month != other.month ? month - other.month : day - other.day; }
    public boolean equals(Object other) { return other instanceof MonthDay that && compareTo(that) == 0; }
    public int hashCode() { return month * 64 + day; }
    public String toString() { return "-" + atYear(2000).toString().substring(4); }

    public static MonthDay now(ZoneId zone) { return from(LocalDate.now(zone)); }
    public static MonthDay now(Clock clock) { return from(LocalDate.now(clock)); }
    public static MonthDay parse(CharSequence text) { return parse(text, DateTimeFormatter.ofPattern("--MM-dd")); }
    public static MonthDay parse(CharSequence text, DateTimeFormatter formatter) { return formatter.parse(text, MonthDay::from); }
    public String format(DateTimeFormatter formatter) { return java.util.Objects.requireNonNull(formatter, "formatter").format(this); }
    public MonthDay with(Month other) { return of(other, Math.min(day, other.maxLength())); }
    public MonthDay withMonth(int value) { return with(Month.of(value)); }
    public MonthDay withDayOfMonth(int value) { return of(month, value); }
    public boolean isValidYear(int year) { return atYear(year).getDayOfMonth() == day; }
    public boolean hasField(ChronoField field) { return field == ChronoField.MONTH_OF_YEAR || field == ChronoField.DAY_OF_MONTH; }
    public long readField(ChronoField field) { return field == ChronoField.DAY_OF_MONTH ? day : month; }

    public Temporal adjustInto(Temporal time) {
        time = time.with(ChronoField.MONTH_OF_YEAR, month);
        return time.with(ChronoField.DAY_OF_MONTH, Math.min(day, time.range(ChronoField.DAY_OF_MONTH).getMaximum()));
    }
}
