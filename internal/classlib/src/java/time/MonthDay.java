package java.time;

public final class MonthDay implements java.io.Serializable, Comparable<MonthDay> {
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

    public static MonthDay from(java.time.temporal.TemporalAccessor time) {
        LocalDate date = LocalDate.from(time);
        return new MonthDay(date.getMonthValue(), date.getDayOfMonth());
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
}
