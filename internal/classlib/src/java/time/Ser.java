package java.time;

import java.io.*;

/** What a stream has in place of a date or a time. */
final class Ser implements Externalizable {
    private static final int DURATION = 1, INSTANT = 2, DATE = 3, TIME = 4, DATE_TIME = 5, ZONED = 6, REGION = 7, OFFSET = 8, OFFSET_DATE_TIME = 10, YEAR = 11, YEAR_MONTH = 12, MONTH_DAY = 13, PERIOD = 14;

    /** Stands for an offset that is no whole number of quarters of an hour. */
    private static final int IN_SECONDS = 127;

    Object value;

    Ser(Object value) { this.value = value; }

    public void writeExternal(ObjectOutput out) throws IOException {
        switch (value) {
            case Duration span -> write(out, DURATION, span.getSeconds(), span.getNano());
            case Instant instant -> write(out, INSTANT, instant.getEpochSecond(), instant.getNano());
            case LocalDate date -> write(out, DATE, date, null);
            case LocalTime time -> write(out, TIME, null, time);
            case LocalDateTime both -> write(out, DATE_TIME, both.toLocalDate(), both.toLocalTime());
            case ZonedDateTime zoned -> {
                write(out, ZONED, zoned.toLocalDate(), zoned.toLocalTime());
                writeOffset(out, zoned.getOffset());
                new Ser(zoned.getZone()).writeExternal(out);
            }
            case OffsetDateTime placed -> {
                write(out, OFFSET_DATE_TIME, placed.toLocalDate(), placed.toLocalTime());
                writeOffset(out, placed.getOffset());
            }
            case ZoneOffset offset -> {
                out.write(OFFSET);
                writeOffset(out, offset);
            }
            case ZoneId region -> {
                out.write(REGION);
                out.writeUTF(region.getId());
            }
            case Year year -> writeInts(out, YEAR, year.getValue());
            case YearMonth month -> {
                writeInts(out, YEAR_MONTH, month.getYear());
                out.write(month.getMonthValue());
            }
            case MonthDay day -> out.write(new byte[] {MONTH_DAY, (byte) day.getMonthValue(), (byte) day.getDayOfMonth()});
            case Period period -> writeInts(out, PERIOD, period.getYears(), period.getMonths(), period.getDays());
            default -> heaptest.VM.notSimulated("serializing a " + value.getClass().getName());
        }
    }

    private static void writeInts(ObjectOutput out, int kind, int... values) throws IOException {
        out.write(kind);
        for (int each : values) out.writeInt(each);
    }

    private static void writeOffset(ObjectOutput out, ZoneOffset offset) throws IOException {
        if (offset.getTotalSeconds() % 900 == 0) out.write(offset.getTotalSeconds() / 900);
        else writeInts(out, IN_SECONDS, offset.getTotalSeconds());
    }

    private static ZoneOffset readOffset(ObjectInput in) throws IOException {
        int quarters = in.readByte();
        return ZoneOffset.ofTotalSeconds(quarters == IN_SECONDS ? in.readInt() : quarters * 900);
    }

    private static void write(ObjectOutput out, int kind, long seconds, int nanos) throws IOException {
        out.write(kind);
        out.writeLong(seconds);
        out.writeInt(nanos);
    }

    /** A time ends early, with its last part inverted, if the rest is zero. */
    private static void write(ObjectOutput out, int kind, LocalDate date, LocalTime time) throws IOException {
        out.write(kind);
        if (date != null) {
            out.writeInt(date.getYear());
            out.writeShort(date.getMonthValue() << 8 | date.getDayOfMonth());
        }
        if (time == null) return;
        int[] parts = {time.getHour(), time.getMinute(), time.getSecond()};
        int last = time.getNano() != 0 ? 3 : parts[2] != 0 ? 2 : parts[1] != 0 ? 1 : 0;
        for (int i = 0; i <= Math.min(last, 2); i++) out.write(i == last ? ~parts[i] : parts[i]);
        if (last == 3) out.writeInt(time.getNano());
    }

    public void readExternal(ObjectInput in) throws IOException { value = read(in); }

    private static Object read(ObjectInput in) throws IOException {
        return switch (in.readByte()) {
            case DURATION -> Duration.ofSeconds(in.readLong(), in.readInt());
            case INSTANT -> Instant.ofEpochSecond(in.readLong(), in.readInt());
            case DATE -> readDate(in);
            case TIME -> readTime(in);
            case DATE_TIME -> readDate(in).atTime(readTime(in));
            case ZONED -> readDate(in).atTime(readTime(in)).atOffset(readOffset(in)).atZoneSameInstant((ZoneId) read(in));
            case OFFSET_DATE_TIME -> readDate(in).atTime(readTime(in)).atOffset(readOffset(in));
            case OFFSET -> readOffset(in);
            case REGION -> ZoneId.of(in.readUTF());
            case YEAR -> Year.of(in.readInt());
            case YEAR_MONTH -> YearMonth.of(in.readInt(), in.readByte());
            case MONTH_DAY -> MonthDay.of(in.readByte(), in.readByte());
            case PERIOD -> Period.of(in.readInt(), in.readInt(), in.readInt());
            default -> throw new StreamCorruptedException("Unknown serialized type");
        };
    }

    private static LocalDate readDate(ObjectInput in) throws IOException { return LocalDate.of(in.readInt(), in.readByte(), in.readByte()); }

    private static LocalTime readTime(ObjectInput in) throws IOException {
        int[] parts = new int[3];
        for (int i = 0; i < 3; i++) {
            parts[i] = in.readByte();
            if (parts[i] >= 0) continue;
            parts[i] = ~parts[i];
            return LocalTime.of(parts[0], parts[1], parts[2]);
        }
        return LocalTime.of(parts[0], parts[1], parts[2], in.readInt());
    }
}
