package java.util;

import java.time.*;
import java.time.temporal.TemporalAdjusters;
import java.time.temporal.WeekFields;

/** A Gregorian calendar. Fields that are set wait until the time is next wanted. */
public class Calendar implements Comparable<Calendar>, Cloneable, java.io.Serializable {
    public static final int ERA = 0, YEAR = 1, MONTH = 2, WEEK_OF_YEAR = 3, WEEK_OF_MONTH = 4, DATE = 5, DAY_OF_MONTH = 5, DAY_OF_YEAR = 6, DAY_OF_WEEK = 7;
    public static final int DAY_OF_WEEK_IN_MONTH = 8, AM_PM = 9, HOUR = 10, HOUR_OF_DAY = 11, MINUTE = 12, SECOND = 13, MILLISECOND = 14;
    public static final int ZONE_OFFSET = 15, DST_OFFSET = 16, FIELD_COUNT = 17, AM = 0, PM = 1, SHORT = 1, LONG = 2, SHORT_FORMAT = 1, LONG_FORMAT = 2;
    public static final int JANUARY = 0, FEBRUARY = 1, MARCH = 2, APRIL = 3, MAY = 4, JUNE = 5;
    public static final int JULY = 6, AUGUST = 7, SEPTEMBER = 8, OCTOBER = 9, NOVEMBER = 10, DECEMBER = 11;
    public static final int SUNDAY = 1, MONDAY = 2, TUESDAY = 3, WEDNESDAY = 4, THURSDAY = 5, FRIDAY = 6, SATURDAY = 7;

    private static final String NAMES = "ERA YEAR MONTH WEEK_OF_YEAR WEEK_OF_MONTH DAY_OF_MONTH DAY_OF_YEAR DAY_OF_WEEK DAY_OF_WEEK_IN_MONTH AM_PM HOUR HOUR_OF_DAY MINUTE SECOND MILLISECOND";

    private long millis = System.currentTimeMillis();
    private int[] pending; // null while millis is right
    private TimeZone zone; // null for the host's
    private final byte[] rest = new byte[392]; // for the size of a real one
    private byte dayBy, firstDay = SUNDAY, leastDays = 1; // the first is the field that decides the pending day
    private boolean strict;

    protected Calendar() {}

    public static Calendar getInstance() { return heaptest.Format.locale == null ? new GregorianCalendar() : getInstance(Locale.getDefault()); }
    public static Calendar getInstance(TimeZone zone) { return new GregorianCalendar(zone); }
    public static Calendar getInstance(Locale locale) { return new GregorianCalendar(locale); }
    public static Calendar getInstance(TimeZone zone, Locale locale) { return new GregorianCalendar(zone, locale); }

    public final Date getTime() { return new Date(getTimeInMillis()); }
    public final void setTime(Date date) { setTimeInMillis(date.getTime()); }
    public final Instant toInstant() { return Instant.ofEpochMilli(getTimeInMillis()); }
    public TimeZone getTimeZone() { return zone == null ? TimeZone.getDefault() : zone; }
    public void setTimeZone(TimeZone zone) { this.zone = zone; }
    public boolean isLenient() { return !strict; }
    public void setLenient(boolean lenient) { strict = !lenient; }
    public int getFirstDayOfWeek() { return firstDay; }
    public void setFirstDayOfWeek(int day) { firstDay = (byte) day; }
    public int getMinimalDaysInFirstWeek() { return leastDays; }
    public void setMinimalDaysInFirstWeek(int days) { leastDays = (byte) days; }
    public String getCalendarType() { return "gregory"; }
    public int getWeekYear() { return local().get(weeks().weekBasedYear()); }
    public int getWeeksInWeekYear() { return getActualMaximum(WEEK_OF_YEAR); }

    public void setTimeInMillis(long millis) {
        this.millis = millis;
        pending = null;
    }

    public long getTimeInMillis() {
        if (pending == null) return millis;
        int[] wanted = pending;
        long second = ((pendingDay().toEpochDay() * 24 + wanted[HOUR_OF_DAY]) * 60 + wanted[MINUTE]) * 60 + wanted[SECOND];
        setTimeInMillis(instantOf(second, zone) * 1000 + wanted[MILLISECOND]);
        for (int field = YEAR; strict && dayBy == DATE && field <= MILLISECOND; field++) {
            if ((field <= MONTH || field == DATE || field >= HOUR_OF_DAY) && get(field) != wanted[field]) {
                pending = wanted;
                throw new IllegalArgumentException(NAMES.split(" ")[wanted[MONTH] < 0 || wanted[MONTH] > 11 ? MONTH : wanted[DATE] < 1 || wanted[DATE] > 31 ? DATE : field]);
            }
        }
        return millis;
    }

    /** Unlike java.time, it reads the hour that comes twice as winter time. */
    static long instantOf(long wallSecond, TimeZone zone) {
        if (zone == null) return wallSecond;
        return LocalDateTime.ofEpochSecond(wallSecond, 0, ZoneOffset.UTC).atZone(zone.toZoneId()).withLaterOffsetAtOverlap().toEpochSecond();
    }

    private LocalDate pendingDay() {
        LocalDate month = LocalDate.ofEpochDay(heaptest.Dates.epochDay(pending[YEAR], pending[MONTH] + 1, 1)), year = LocalDate.of(pending[YEAR], 1, 1);
        return switch (dayBy) {
            case DATE -> month.plusDays(pending[DATE] - 1);
            case DAY_OF_YEAR -> year.plusDays(pending[DAY_OF_YEAR] - 1);
            case DAY_OF_WEEK_IN_MONTH -> month.with(TemporalAdjusters.dayOfWeekInMonth(pending[dayBy], weekday(pending[DAY_OF_WEEK])));
            default -> (dayBy == WEEK_OF_YEAR ? year : month).plusDays(leastDays - 1).with(TemporalAdjusters.previousOrSame(weekday(firstDay)))
                    .plusWeeks(pending[dayBy] - 1).plusDays(Math.floorMod(pending[DAY_OF_WEEK] - firstDay, 7));
        };
    }

    private static DayOfWeek weekday(int day) { return DayOfWeek.SATURDAY.plus(day); }
    private WeekFields weeks() { return WeekFields.of(weekday(firstDay), leastDays); }
    private int ahead() { return zone == null ? 0 : zone.getOffset(getTimeInMillis()); }
    private long wallMillis() { return getTimeInMillis() + ahead(); }
    private LocalDate local() { return LocalDate.ofEpochDay(Math.floorDiv(wallMillis(), 86_400_000L)); }

    public int get(int field) {
        long wall = wallMillis(), day = Math.floorDiv(wall, 86_400_000L), civil = heaptest.Dates.civil(day);
        int ofDay = (int) (wall - day * 86_400_000), year = (int) (civil >> 16), date = (int) civil & 0xff;
        return switch (field) {
            case ERA -> year > 0 ? 1 : 0;
            case YEAR -> year;
            case MONTH -> ((int) civil >> 8 & 0xff) - 1;
            case WEEK_OF_YEAR -> local().get(weeks().weekOfWeekBasedYear());
            case WEEK_OF_MONTH -> local().get(weeks().weekOfMonth());
            case DATE -> date;
            case DAY_OF_YEAR -> (int) (day - heaptest.Dates.epochDay(year, 1, 0));
            case DAY_OF_WEEK -> Math.floorMod(day + 4, 7) + 1;
            case DAY_OF_WEEK_IN_MONTH -> (date + 6) / 7;
            case AM_PM, HOUR, HOUR_OF_DAY, MINUTE, SECOND, MILLISECOND -> ofDay / unit(field) % (getMaximum(field) + 1);
            case ZONE_OFFSET -> ahead() - get(DST_OFFSET);
            case DST_OFFSET -> zone == null ? 0 : 1000 * zone.toZoneId().getRules().savedAt(Math.floorDiv(millis, 1000L));
            default -> throw new ArrayIndexOutOfBoundsException("Index " + field + " out of bounds for length " + FIELD_COUNT);
        };
    }

    /** The milliseconds in a field of time. */
    private static int unit(int field) { return field == AM_PM ? 43_200_000 : field <= HOUR_OF_DAY ? 3_600_000 : field == MINUTE ? 60_000 : field == SECOND ? 1000 : 1; }

    public void set(int field, int value) {
        if (field == ERA || field >= ZONE_OFFSET) heaptest.VM.notSimulated("setting field " + field + " of java.util.Calendar");
        if (pending == null) {
            int[] now = new int[FIELD_COUNT];
            for (int each = YEAR; each <= MILLISECOND; each++) now[each] = each == WEEK_OF_YEAR || each == WEEK_OF_MONTH ? 0 : get(each);
            pending = now;
            dayBy = DATE;
        }
        if (field == DAY_OF_WEEK && (dayBy == DATE || dayBy == DAY_OF_YEAR)) {
            pending[WEEK_OF_MONTH] = pendingDay().get(weeks().weekOfMonth());
            dayBy = WEEK_OF_MONTH;
        } else if (field > MONTH && field < AM_PM && field != DAY_OF_WEEK) {
            dayBy = (byte) field;
        }
        pending[field] = value;
        if (field == AM_PM) pending[HOUR_OF_DAY] = pending[HOUR_OF_DAY] % 12 + 12 * value;
        if (field == HOUR) pending[HOUR_OF_DAY] = pending[HOUR_OF_DAY] / 12 * 12 + value;
    }

    public final void set(int year, int month, int day) {
        set(YEAR, year);
        set(MONTH, month);
        set(DATE, day);
    }

    public final void set(int year, int month, int day, int hour, int minute) {
        set(year, month, day);
        set(HOUR_OF_DAY, hour);
        set(MINUTE, minute);
    }

    public final void set(int year, int month, int day, int hour, int minute, int second) {
        set(year, month, day, hour, minute);
        set(SECOND, second);
    }

    public final void clear() { setTimeInMillis(instantOf(0, zone) * 1000); }

    public final void clear(int field) {
        if (field < MINUTE) heaptest.VM.notSimulated("clearing field " + field + " of java.util.Calendar");
        set(field, 0);
    }

    public void add(int field, int amount) {
        if (field >= AM_PM) {
            setTimeInMillis(getTimeInMillis() + (long) amount * unit(field));
            return;
        }
        LocalDate moved = field <= MONTH ? local().plusMonths(field == YEAR ? amount * 12L : amount) : local().plusDays(field >= DATE && field <= DAY_OF_WEEK ? amount : amount * 7L);
        set(moved.getYear(), moved.getMonthValue() - 1, moved.getDayOfMonth());
        getTimeInMillis();
    }

    public void roll(int field, boolean up) { roll(field, up ? 1 : -1); }

    public void roll(int field, int amount) {
        if (field == WEEK_OF_YEAR || field == WEEK_OF_MONTH) heaptest.VM.notSimulated("rolling the week of a Calendar");
        int least = field == DAY_OF_WEEK ? firstDay : getActualMinimum(field), count = getActualMaximum(field) - getActualMinimum(field) + 1, now = Math.floorMod(get(field) - least, count);
        add(field, Math.floorMod(now + amount, count) - now);
    }

    public int getMinimum(int field) { return field == YEAR || field == WEEK_OF_YEAR || field >= DATE && field < AM_PM ? 1 : 0; }
    public int getActualMinimum(int field) { return field == WEEK_OF_MONTH ? local().withDayOfMonth(1).get(weeks().weekOfMonth()) : getMinimum(field); }

    public int getMaximum(int field) {
        return switch (field) {
            case ERA, AM_PM -> 1;
            case YEAR -> 292_278_994;
            case MONTH, HOUR -> 11;
            case WEEK_OF_YEAR -> 53;
            case WEEK_OF_MONTH, DAY_OF_WEEK_IN_MONTH -> 6;
            case DATE -> 31;
            case DAY_OF_YEAR -> 366;
            case DAY_OF_WEEK -> 7;
            case HOUR_OF_DAY -> 23;
            case MINUTE, SECOND -> 59;
            case MILLISECOND -> 999;
            default -> throw heaptest.VM.notSimulated("the maximum of field " + field + " of java.util.Calendar");
        };
    }

    public int getActualMaximum(int field) {
        return switch (field) {
            case DATE -> local().lengthOfMonth();
            case DAY_OF_YEAR -> local().lengthOfYear();
            case WEEK_OF_YEAR -> (int) local().withDayOfYear(100).range(weeks().weekOfWeekBasedYear()).getMaximum();
            case WEEK_OF_MONTH -> (int) local().range(weeks().weekOfMonth()).getMaximum();
            case DAY_OF_WEEK_IN_MONTH -> get(field) + (local().lengthOfMonth() - get(DATE)) / 7;
            default -> getMaximum(field);
        };
    }

    public String getDisplayName(int field, int style, Locale locale) {
        if (field == AM_PM || field == ERA) return heaptest.Locales.data(locale, field == ERA ? "G" : "a")[get(field)];
        if (field != MONTH && field != DAY_OF_WEEK) return null;
        return heaptest.ZonedPatterns.names(locale, field == MONTH ? 'M' : 'E', style == LONG, false)[field == MONTH ? get(MONTH) : local().getDayOfWeek().ordinal()];
    }

    public int compareTo(Calendar other) { return Long.compare(getTimeInMillis(), other.getTimeInMillis()); }
    public boolean before(Object other) { return other instanceof Calendar that && compareTo(that) < 0; }
    public boolean after(Object other) { return other instanceof Calendar that && compareTo(that) > 0; }
    public int hashCode() { return Long.hashCode(getTimeInMillis()); }

    public boolean equals(Object other) {
        return other instanceof Calendar that && compareTo(that) == 0 && strict == that.strict && weeks().equals(that.weeks()) && getTimeZone().equals(that.getTimeZone());
    }

    public Object clone() {
        try {
            Calendar copy = (Calendar) super.clone();
            if (pending != null) copy.pending = pending.clone();
            return copy;
        } catch (CloneNotSupportedException e) {
            throw new InternalError(e);
        }
    }

    public String toString() { throw heaptest.VM.notSimulated("method toString() of java.util.Calendar"); }
}
