package java.time;

public final class Year implements java.io.Serializable, Comparable<Year> {
    private final int year;

    private Year(int year) { this.year = year; }

    public static Year now() { return of(LocalDate.now().getYear()); }
    public static Year of(int year) { return new Year(year); }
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
}
