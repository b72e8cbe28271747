package java.util;

import java.time.ZonedDateTime;
import java.time.temporal.WeekFields;

public class GregorianCalendar extends Calendar {
    public static final int BC = 0, AD = 1;

    public GregorianCalendar() {}
    public GregorianCalendar(TimeZone zone) { setTimeZone(zone); }
    public GregorianCalendar(Locale locale) { this(null, locale); }
    public GregorianCalendar(int year, int month, int day) { this(year, month, day, 0, 0, 0); }
    public GregorianCalendar(int year, int month, int day, int hour, int minute) { this(year, month, day, hour, minute, 0); }

    public GregorianCalendar(TimeZone zone, Locale locale) {
        this(zone);
        setFirstDayOfWeek(WeekFields.of(locale).getFirstDayOfWeek().getValue() % 7 + 1);
        setMinimalDaysInFirstWeek(WeekFields.of(locale).getMinimalDaysInFirstWeek());
    }

    public GregorianCalendar(int year, int month, int day, int hour, int minute, int second) {
        setTimeInMillis(0);
        set(year, month, day, hour, minute, second);
    }

    public static GregorianCalendar from(ZonedDateTime time) {
        GregorianCalendar calendar = new GregorianCalendar(TimeZone.getTimeZone(time.getZone()), Locale.GERMANY); // for ISO's weeks
        calendar.setTimeInMillis(time.toInstant().toEpochMilli());
        return calendar;
    }

    public ZonedDateTime toZonedDateTime() { return toInstant().atZone(getTimeZone().toZoneId()); }
    public boolean isLeapYear(int year) { return year < 1582 ? year % 4 == 0 : java.time.Year.isLeap(year); }
}
