package java.time;

public final class YearMonth implements java.io.Serializable, Comparable<YearMonth> {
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
    public String toString() { return heaptest.Dates.format("yyyy-MM", atDay(1).wallSecond(), 0, true); }

    public static YearMonth from(java.time.temporal.TemporalAccessor time) {
        return of(time.get(java.time.temporal.ChronoField.YEAR), time.get(java.time.temporal.ChronoField.MONTH_OF_YEAR));
    }

    public boolean isBefore(YearMonth other) { return compareTo(other) < 0; }
    public boolean isAfter(YearMonth other) { return compareTo(other) > 0; }
    public boolean isLeapYear() { return Year.isLeap(year); }
    public int lengthOfYear() { return atDay(1).lengthOfYear(); }
    public YearMonth plusYears(long years) { return new YearMonth(atDay(1).plusYears(years)); }
    public YearMonth minusYears(long years) { return plusYears(-years); }

    public String format(java.time.format.DateTimeFormatter formatter) {
        if (!formatter.format(atDay(1)).equals(formatter.format(atDay(2)))) heaptest.VM.notSimulated("a YearMonth in a pattern that names a day");
        return formatter.format(atDay(1));
    }

    public static YearMonth parse(CharSequence text) { return from(java.time.format.DateTimeFormatter.ofPattern("uuuu-MM").read(text, false, false)); }
}
