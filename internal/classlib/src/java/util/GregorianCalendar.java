package java.util;

public class GregorianCalendar extends Calendar {
    public GregorianCalendar() {}
    public GregorianCalendar(int year, int month, int day) { this(year, month, day, 0, 0, 0); }

    public GregorianCalendar(int year, int month, int day, int hour, int minute, int second) {
        setTimeInMillis(0);
        set(year, month, day, hour, minute, second);
    }

    public boolean isLeapYear(int year) { return year < 1582 ? year % 4 == 0 : java.time.Year.isLeap(year); }
}
