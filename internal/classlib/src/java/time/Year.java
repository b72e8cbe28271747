package java.time;

import heaptest.Fielded;
import heaptest.Stepped;
import java.time.format.DateTimeFormatter;
import java.time.temporal.*;

public final class Year implements Stepped<Year>, TemporalAdjuster, java.io.Serializable, Comparable<Year> {
    public static final int MIN_VALUE = -999_999_999, MAX_VALUE = 999_999_999;

    private final int year;

    private Year(int year) { this.year = year; }

    public static Year now() { return of(LocalDate.now().getYear()); }
    public static Year of(int year) { return new Year(heaptest.Dates.check("Year", year, MIN_VALUE, MAX_VALUE)); }
    public static boolean isLeap(long year) { return LocalDate.of(Math.floorMod(year, 400), 1, 1).isLeapYear(); }

    public int getValue() { return year; }
    public boolean isLeap() { return isLeap(year); }
    public int length() { return isLeap() ? 366 : 365; }
    public int compareTo(Year other) { return year - other.year; }
    public boolean equals(Object other) { return other instanceof Year that && year == that.year; }
    public int hashCode() { return year; }
    public String toString() { return Integer.toString(year); }

    public boolean isBefore(Year other) { return year < other.year; }
    public boolean isAfter(Year other) { return year > other.year; }
    public Year plusYears(long years) { return of(Math.toIntExact(year + years)); }
    public Year minusYears(long years) { return plusYears(-years); }
    public LocalDate atDay(int day) { return LocalDate.ofYearDay(year, day); }
    public YearMonth atMonth(int month) { return YearMonth.of(year, month); }
    public YearMonth atMonth(Month month) { return YearMonth.of(year, month); }

    public static Year from(TemporalAccessor time) {
        Fielded.require("Year", time, ChronoField.YEAR);
        return of(time.get(ChronoField.YEAR));
    }

    public static Year now(ZoneId zone) { return from(LocalDate.now(zone)); }
    public static Year now(Clock clock) { return from(LocalDate.now(clock)); }
    public static Year parse(CharSequence text) { return parse(text, DateTimeFormatter.ofPattern("u")); }
    public static Year parse(CharSequence text, DateTimeFormatter formatter) { return formatter.parse(text, Year::from); }
    public String format(DateTimeFormatter formatter) { return java.util.Objects.requireNonNull(formatter, "formatter").format(this); }
    public LocalDate atMonthDay(MonthDay day) { return day.atYear(year); }
    public boolean isValidMonthDay(MonthDay day) { return day != null && day.isValidYear(year); }
    public Temporal adjustInto(Temporal time) { return time.with(ChronoField.YEAR, year); }
    public boolean hasField(ChronoField field) { return field.isDateBased() && field.compareTo(ChronoField.YEAR_OF_ERA) >= 0; }
    public long readField(ChronoField field) { return atDay(1).readField(field); }
    public Year withField(ChronoField field, long value) { return from(atDay(1).withField(field, value)); }
    public ValueRange fieldRange(ChronoField field) { return atDay(1).fieldRange(field); }
    public boolean hasUnit(ChronoUnit unit) { return unit.months >= 12; }
    public Year plusUnits(long amount, ChronoUnit unit) { return from(atDay(1).plusUnits(amount, unit)); }
    public long unitsUntil(Temporal end, ChronoUnit unit) { return atDay(1).unitsUntil(from(end).atDay(1), unit); }
}
