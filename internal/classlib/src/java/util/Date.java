package java.util;

import java.time.Instant;

public class Date implements java.io.Serializable, Cloneable, Comparable<Date>, heaptest.Moment {
    private long millis;

    public Date() { this(System.currentTimeMillis()); }

    public Date(long millis) { this.millis = millis; }

    public static Date from(Instant instant) { return new Date(instant.toEpochMilli()); }

    public Instant toInstant() { return Instant.ofEpochMilli(millis); }

    public long getTime() { return millis; }

    public void setTime(long millis) { this.millis = millis; }

    public final long wallMillis() { return millis; }

    private int field(String letter) { return Integer.parseInt(heaptest.Dates.format(letter, millis)); }

    public int getYear() { return field("y") - 1900; }

    public int getMonth() { return field("M") - 1; }

    public int getDate() { return field("d"); }

    public int getHours() { return field("H"); }

    public int getMinutes() { return field("m"); }

    public int getSeconds() { return field("s"); }

    public boolean before(Date other) { return millis < other.millis; }

    public boolean after(Date other) { return millis > other.millis; }

    public int compareTo(Date other) { return Long.compare(millis, other.millis); }

    public boolean equals(Object other) { return other instanceof Date && millis == ((Date) other).millis; }

    public int hashCode() { return Long.hashCode(millis); }

    public Object clone() {
        try {
            return super.clone();
        } catch (CloneNotSupportedException e) {
            throw new AssertionError(e);
        }
    }

    public String toString() {
        heaptest.Text.drop(224);
        return heaptest.Dates.format("EEE MMM dd HH:mm:ss z yyyy", millis);
    }

    public String toLocaleString() { return java.text.DateFormat.getDateTimeInstance().format(this); }
}
