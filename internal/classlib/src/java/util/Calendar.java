package java.util;

/** A Gregorian calendar in UTC. */
public class Calendar extends heaptest.Uncompared implements heaptest.Moment, Comparable<Calendar> {
    public static final int YEAR = 1, MONTH = 2, DATE = 5, DAY_OF_MONTH = 5, DAY_OF_YEAR = 6, DAY_OF_WEEK = 7;
    public static final int HOUR = 10, HOUR_OF_DAY = 11, MINUTE = 12, SECOND = 13, MILLISECOND = 14;
    public static final int JANUARY = 0, FEBRUARY = 1, MARCH = 2, APRIL = 3, MAY = 4, JUNE = 5;
    public static final int JULY = 6, AUGUST = 7, SEPTEMBER = 8, OCTOBER = 9, NOVEMBER = 10, DECEMBER = 11;
    public static final int SUNDAY = 1, MONDAY = 2, TUESDAY = 3, WEDNESDAY = 4, THURSDAY = 5, FRIDAY = 6, SATURDAY = 7;

    private long millis = System.currentTimeMillis();
    private final byte[] fields = new byte[408]; // the size of a real one

    protected Calendar() {}

    public static Calendar getInstance() { return new GregorianCalendar(); }

    public final Date getTime() { return new Date(millis); }

    public final void setTime(Date date) { millis = date.getTime(); }

    public long getTimeInMillis() { return millis; }

    public int compareTo(Calendar other) { return Long.compare(millis, other.millis); }

    public void setTimeInMillis(long millis) { this.millis = millis; }

    public final long wallMillis() { return millis; }

    public int get(int field) {
        char letter = " yM  dDu  KHmsS  ".charAt(field);
        if (letter == ' ') heaptest.VM.notSimulated("field " + field + " of java.util.Calendar");
        int value = Integer.parseInt(heaptest.Dates.format(String.valueOf(letter), millis));
        return field == MONTH ? value - 1 : field == DAY_OF_WEEK ? value % 7 + 1 : value;
    }

    public void add(int field, int amount) {
        if (field == YEAR || field == MONTH) {
            java.time.LocalDate today = java.time.LocalDate.ofEpochDay(Math.floorDiv(millis, 86_400_000L));
            millis += (today.plusMonths(field == YEAR ? amount * 12L : amount).toEpochDay() - today.toEpochDay()) * 86_400_000;
            return;
        }
        get(field); // refuses the fields that are not simulated
        millis += amount * (field <= DAY_OF_WEEK ? 86_400_000L : field <= HOUR_OF_DAY ? 3_600_000L : field == MINUTE ? 60_000L : field == SECOND ? 1000L : 1L);
    }

    public final void set(int year, int month, int day) {
        millis = heaptest.Dates.epochDay(year, month + 1, day) * 86_400_000 + Math.floorMod(millis, 86_400_000L);
    }

    public void set(int field, int value) {
        int day = get(DATE);
        add(field, value - get(field));
        if (field <= MONTH && day != get(DATE)) heaptest.VM.notSimulated("setting a Calendar to a day that its month lacks");
    }

    public final void set(int year, int month, int day, int hour, int minute, int second) {
        set(year, month, day);
        set(HOUR_OF_DAY, hour);
        set(MINUTE, minute);
        set(SECOND, second);
    }

    public boolean before(Object other) { return other instanceof Calendar that && millis < that.millis; }

    public boolean after(Object other) { return other instanceof Calendar that && millis > that.millis; }

    public int getActualMaximum(int field) {
        if (field != DATE) throw heaptest.VM.notSimulated("the maximum of field " + field + " of java.util.Calendar");
        return java.time.LocalDate.ofEpochDay(Math.floorDiv(millis, 86_400_000L)).lengthOfMonth();
    }

    public final java.time.Instant toInstant() { return getTime().toInstant(); }

    public String toString() { throw heaptest.VM.notSimulated("method toString() of java.util.Calendar"); }
}
