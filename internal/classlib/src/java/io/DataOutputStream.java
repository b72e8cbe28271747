package java.io;

public class DataOutputStream extends FilterOutputStream implements DataOutput {
    protected int written;
    private final byte[] writeBuffer = new byte[8]; // only takes its room
    private byte[] bytearr;

    public DataOutputStream(OutputStream out) { super(out); }

    public final int size() { return written; }

    public void write(int b) throws IOException {
        out.write(b);
        count(1);
    }

    public void write(byte[] bytes, int offset, int length) throws IOException {
        out.write(bytes, offset, length);
        count(length);
    }

    private void count(int bytes) { written = (int) Math.min((long) written + bytes, Integer.MAX_VALUE); }

    private void writeBigEndian(long value, int bytes) throws IOException {
        while (bytes-- > 0) write((int) (value >> 8 * bytes));
    }

    public final void writeBoolean(boolean value) throws IOException { write(value ? 1 : 0); }
    public final void writeByte(int value) throws IOException { write(value); }
    public final void writeShort(int value) throws IOException { writeBigEndian(value, 2); }
    public final void writeChar(int value) throws IOException { writeBigEndian(value, 2); }
    public final void writeInt(int value) throws IOException { writeBigEndian(value, 4); }
    public final void writeLong(long value) throws IOException { writeBigEndian(value, 8); }
    public final void writeFloat(float value) throws IOException { writeInt(Float.floatToIntBits(value)); }
    public final void writeDouble(double value) throws IOException { writeLong(Double.doubleToLongBits(value)); }

    public final void writeBytes(String text) throws IOException {
        for (int i = 0; i < text.length(); i++) write(text.charAt(i));
    }

    public final void writeChars(String text) throws IOException {
        for (int i = 0; i < text.length(); i++) writeChar(text.charAt(i));
    }

    /** How many bytes follow the first, in the class file's kind of UTF-8. */
    private static int trailing(char c) { return c >= 0x800 ? 2 : c >= 0x80 || c == 0 ? 1 : 0; }

    public final void writeUTF(String text) throws IOException {
        long length = text.length();
        for (int i = 0; i < text.length(); i++) length += trailing(text.charAt(i));
        if (length > 0xffff) throw new UTFDataFormatException("encoded string too long: " + length + " bytes");
        if (bytearr == null || bytearr.length < length + 2) bytearr = new byte[2 * (int) length + 2];
        byte[] bytes = bytearr;
        bytes[0] = (byte) (length >> 8);
        bytes[1] = (byte) length;
        for (int i = 0, at = 2; i < text.length(); i++) {
            char c = text.charAt(i);
            int more = trailing(c);
            bytes[at++] = (byte) (more == 0 ? c : 0xff80 >> more | c >> 6 * more);
            while (more-- > 0) bytes[at++] = (byte) (0x80 | c >> 6 * more & 0x3f);
        }
        write(bytes, 0, (int) length + 2);
    }
}
