package java.time;

import java.io.*;

/** What a stream has in place of a date or a time. */
final class Ser implements Externalizable {
    private static final int DURATION = 1, INSTANT = 2, DATE = 3, TIME = 4, DATE_TIME = 5;

    Object value;

    Ser(Object value) { this.value = value; }

    public void writeExternal(ObjectOutput out) throws IOException {
        switch (value) {
            case Duration span -> write(out, DURATION, span.getSeconds(), span.getNano());
            case Instant instant -> write(out, INSTANT, instant.getEpochSecond(), instant.getNano());
            case LocalDate date -> write(out, DATE, date, null);
            case LocalTime time -> write(out, TIME, null, time);
            case LocalDateTime both -> write(out, DATE_TIME, both.toLocalDate(), both.toLocalTime());
            default -> heaptest.VM.notSimulated("serializing a " + value.getClass().getName());
        }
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

    public void readExternal(ObjectInput in) throws IOException {
        value = switch (in.readByte()) {
            case DURATION -> Duration.ofSeconds(in.readLong(), in.readInt());
            case INSTANT -> Instant.ofEpochSecond(in.readLong(), in.readInt());
            case DATE -> readDate(in);
            case TIME -> readTime(in);
            case DATE_TIME -> readDate(in).atTime(readTime(in));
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
