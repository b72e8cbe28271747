package java.util;

/** A Gregorian calendar in UTC, to be read. */
public class Calendar implements heaptest.Moment {
    public static final int YEAR = 1, MONTH = 2, DATE = 5, DAY_OF_MONTH = 5, DAY_OF_YEAR = 6, DAY_OF_WEEK = 7;
    public static final int HOUR = 10, HOUR_OF_DAY = 11, MINUTE = 12, SECOND = 13, MILLISECOND = 14;

    private long millis = System.currentTimeMillis();
    private final byte[] fields = new byte[408]; // the size of a real one

    protected Calendar() {}

    public static Calendar getInstance() { return new Calendar(); }

    public final Date getTime() { return new Date(millis); }

    public final void setTime(Date date) { millis = date.getTime(); }

    public long getTimeInMillis() { return millis; }

    public void setTimeInMillis(long millis) { this.millis = millis; }

    public final long wallMillis() { return millis; }

    public int get(int field) {
        char letter = " yM  dDu  KHmsS  ".charAt(field);
        if (letter == ' ') heaptest.VM.notSimulated("field " + field + " of java.util.Calendar");
        int value = Integer.parseInt(heaptest.Dates.format(String.valueOf(letter), millis));
        return field == MONTH ? value - 1 : field == DAY_OF_WEEK ? value % 7 + 1 : value;
    }
}
