package java.nio.file.attribute;

import java.time.Instant;
import java.util.concurrent.TimeUnit;

public final class FileTime implements Comparable<FileTime> {
    private final long millis;

    private FileTime(long millis) { this.millis = millis; }

    public static FileTime fromMillis(long millis) { return new FileTime(millis); }
    public static FileTime from(long amount, TimeUnit unit) { return new FileTime(unit.toMillis(amount)); }
    public static FileTime from(Instant instant) { return new FileTime(instant.toEpochMilli()); }

    public long toMillis() { return millis; }
    public long to(TimeUnit unit) { return unit.convert(millis, TimeUnit.MILLISECONDS); }
    public Instant toInstant() { return Instant.ofEpochMilli(millis); }
    public int compareTo(FileTime other) { return Long.compare(millis, other.millis); }
    public boolean equals(Object other) { return other instanceof FileTime that && millis == that.millis; }
    public int hashCode() { return toInstant().hashCode(); }
    public String toString() { return toInstant().toString().replaceFirst("(\\.\\d*?)0+Z", "$1Z"); }
}
