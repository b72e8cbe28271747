package java.time;

import heaptest.Fielded;
import heaptest.Stepped;
import java.time.format.DateTimeFormatter;
import java.time.temporal.*;

public final class YearMonth implements Stepped<YearMonth>, TemporalAdjuster, java.io.Serializable, Comparable<YearMonth> {
    private final int year;
    private final int month;

    private YearMonth(LocalDate day) {
        year = day.getYear();
        month = day.getMonthValue();
    }

    public static YearMonth now() { return new YearMonth(LocalDate.now()); }
    public static YearMonth of(int year, int month) { return new YearMonth(LocalDate.of(year, month, 1)); }
    public static YearMonth of(int year, Month month) { return of(year, month.getValue()); }

    public int getYear() { return year; }
    public int getMonthValue() { return month; }
    public Month getMonth() { return Month.of(month); }
    public int lengthOfMonth() { return atDay(1).lengthOfMonth(); }
    public LocalDate atDay(int day) { return LocalDate.of(year, month, day); }
    public LocalDate atEndOfMonth() { return atDay(lengthOfMonth()); }
    public YearMonth plusMonths(long months) { return new YearMonth(atDay(1).plusMonths(months)); }
    public YearMonth minusMonths(long months) { return plusMonths(-months); }
    public int compareTo(YearMonth other) { return atDay(1).compareTo(other.atDay(1)); }
    public boolean equals(Object other) { return other instanceof YearMonth that && compareTo(that) == 0; }
    public int hashCode() { return year ^ month << 27; }
    public String toString() {
        String first = atDay(1).toString();
        return first.substring(first.startsWith("+") ? 1 : 0, first.length() - "-01".length());
    }

    public static YearMonth from(TemporalAccessor time) {
        Fielded.require("YearMonth", time, ChronoField.YEAR, ChronoField.MONTH_OF_YEAR);
        return of(time.get(ChronoField.YEAR), time.get(ChronoField.MONTH_OF_YEAR));
    }

    public boolean isBefore(YearMonth other) { return compareTo(other) < 0; }
    public boolean isAfter(YearMonth other) { return compareTo(other) > 0; }
    public boolean isLeapYear() { return Year.isLeap(year); }
    public int lengthOfYear() { return atDay(1).lengthOfYear(); }
    public YearMonth plusYears(long years) { return new YearMonth(atDay(1).plusYears(years)); }
    public YearMonth minusYears(long years) { return plusYears(-years); }

    public static YearMonth now(ZoneId zone) { return from(LocalDate.now(zone)); }
    public static YearMonth now(Clock clock) { return from(LocalDate.now(clock)); }
    public static YearMonth parse(CharSequence text) { return parse(text, DateTimeFormatter.ofPattern("uuuu-MM")); }
    public static YearMonth parse(CharSequence text, DateTimeFormatter formatter) { return formatter.parse(text, YearMonth::from); }
    public String format(DateTimeFormatter formatter) { return java.util.Objects.requireNonNull(formatter, "formatter").format(this); }
    public YearMonth withYear(int value) { return of(value, month); }
    public YearMonth withMonth(int value) { return of(year, value); }
    public boolean isValidDay(int day) { return day >= 1 && day <= lengthOfMonth(); }
    public Temporal adjustInto(Temporal time) { return time.with(ChronoField.PROLEPTIC_MONTH, atDay(1).prolepticMonth()); }
    public boolean hasField(ChronoField field) { return field.isDateBased() && field.compareTo(ChronoField.MONTH_OF_YEAR) >= 0; }
    public long readField(ChronoField field) { return atDay(1).readField(field); }
    public YearMonth withField(ChronoField field, long value) { return new YearMonth(atDay(1).withField(field, value)); }
    public ValueRange fieldRange(ChronoField field) { return atDay(1).fieldRange(field); }
    public boolean hasUnit(ChronoUnit unit) { return unit.months > 0; }
    public YearMonth plusUnits(long amount, ChronoUnit unit) { return new YearMonth(atDay(1).plusUnits(amount, unit)); }
    public long unitsUntil(Temporal end, ChronoUnit unit) { return atDay(1).unitsUntil(from(end).atDay(1), unit); }
}
