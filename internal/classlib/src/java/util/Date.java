package java.util;

import java.time.Instant;

public class Date implements java.io.Serializable, Cloneable, Comparable<Date> {
    private long fastTime;
    private Object cdate; // only takes its room

    public Date() { this(System.currentTimeMillis()); }

    public Date(long fastTime) { this.fastTime = fastTime; }

    public static Date from(Instant instant) { return new Date(instant.toEpochMilli()); }

    public Instant toInstant() { return Instant.ofEpochMilli(fastTime); }

    public long getTime() { return fastTime; }

    public void setTime(long fastTime) { this.fastTime = fastTime; }

    private int field(String letter) { return Integer.parseInt(heaptest.Dates.format(letter, fastTime)); }

    public int getYear() { return field("y") - 1900; }

    public int getMonth() { return field("M") - 1; }

    public int getDate() { return field("d"); }

    public int getHours() { return field("H"); }

    public int getMinutes() { return field("m"); }

    public int getSeconds() { return field("s"); }

    public boolean before(Date other) { return fastTime < other.fastTime; }

    public boolean after(Date other) { return fastTime > other.fastTime; }

    public int compareTo(Date other) { return Long.compare(fastTime, other.fastTime); }

    public boolean equals(Object other) { return other instanceof Date && fastTime == ((Date) other).fastTime; }

    public int hashCode() { return Long.hashCode(fastTime); }

    public Object clone() {
        try {
            return super.clone();
        } catch (CloneNotSupportedException e) {
            throw new AssertionError(e);
        }
    }

    public String toString() {
        heaptest.Text.drop(224);
        return heaptest.Dates.format("EEE MMM dd HH:mm:ss z yyyy", fastTime);
    }

    public String toLocaleString() { return java.text.DateFormat.getDateTimeInstance().format(this); }

    public Date(int year, int month, int day) { this(year, month, day, 0, 0, 0); }

    public Date(int year, int month, int day, int hour, int minute) { this(year, month, day, hour, minute, 0); }

    public Date(int year, int month, int day, int hour, int minute, int second) { this(UTC(year, month, day, hour, minute, second)); }

    public static long UTC(int year, int month, int day, int hour, int minute, int second) {
        return (((heaptest.Dates.epochDay(year + 1900, month + 1, day) * 24 + hour) * 60 + minute) * 60 + second) * 1000;
    }

    private void setDay(int year, int month, int day) { fastTime = UTC(year, month, day, 0, 0, 0) + Math.floorMod(fastTime, 86_400_000L); }

    public void setYear(int year) { setDay(year, getMonth(), getDate()); }

    public void setMonth(int month) { setDay(getYear(), month, getDate()); }

    public void setDate(int day) { setDay(getYear(), getMonth(), day); }

    public void setHours(int hours) { fastTime += (hours - getHours()) * 3_600_000L; }

    public void setMinutes(int minutes) { fastTime += (minutes - getMinutes()) * 60_000L; }

    public void setSeconds(int seconds) { fastTime += (seconds - getSeconds()) * 1000L; }

    public int getDay() { return field("u") % 7; }

    public int getTimezoneOffset() { return 0; }

    public String toGMTString() { return heaptest.Dates.format("d MMM yyyy HH:mm:ss 'GMT'", fastTime); }
}
