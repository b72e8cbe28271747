package java.io;

public class DataInputStream extends FilterInputStream implements DataInput {
    private final byte[] readBuffer = new byte[8]; // only takes its room
    private byte[] bytearr;
    private char[] chararr;
    //#if !Library.DataBuffersOnDemand
    { bytearr = new byte[80]; chararr = new char[80]; }
    //#endif
    private char[] lineBuffer;

    public DataInputStream(InputStream in) { super(in); }

    public final int readUnsignedByte() throws IOException {
        int b = in.read();
        if (b < 0) throw new EOFException();
        return b;
    }

    private long readBigEndian(int bytes) throws IOException {
        long value = 0;
        while (bytes-- > 0) value = value << 8 | readUnsignedByte();
        return value;
    }

    public final boolean readBoolean() throws IOException { return readUnsignedByte() != 0; }
    public final byte readByte() throws IOException { return (byte) readUnsignedByte(); }
    public final short readShort() throws IOException { return (short) readBigEndian(2); }
    public final int readUnsignedShort() throws IOException { return (int) readBigEndian(2); }
    public final char readChar() throws IOException { return (char) readBigEndian(2); }
    public final int readInt() throws IOException { return (int) readBigEndian(4); }
    public final long readLong() throws IOException { return readBigEndian(8); }
    public final float readFloat() throws IOException { return Float.intBitsToFloat(readInt()); }
    public final double readDouble() throws IOException { return Double.longBitsToDouble(readLong()); }
    public final void readFully(byte[] target) throws IOException { readFully(target, 0, target.length); }

    public final void readFully(byte[] target, int offset, int length) throws IOException {
        if (readNBytes(target, offset, length) < length) throw new EOFException();
    }

    public final String readUTF() throws IOException {
        int length = readUnsignedShort(), count = 0;
        if (bytearr == null || bytearr.length < length) {
            bytearr = new byte[2 * length];
            chararr = new char[2 * length];
        }
        byte[] bytes = bytearr;
        readFully(bytes, 0, length);
        for (int at = 0; at < length; ) {
            int c = bytes[at++] & 0xff, more = c < 0x80 ? 0 : c < 0xc0 || c >= 0xf0 ? -1 : c < 0xe0 ? 1 : 2;
            if (at + more > length) throw new UTFDataFormatException("malformed input: partial character at end");
            if (more < 0) throw new UTFDataFormatException("malformed input around byte " + (at - 1));
            for (c &= 0x7f >> more; more > 0; more--) {
                if ((bytes[at] & 0xc0) != 0x80) throw new UTFDataFormatException("malformed input around byte " + (at + more));
                c = c << 6 | bytes[at++] & 0x3f;
            }
            chararr[count++] = (char) c;
        }
        return new String(chararr, 0, count);
    }

    public final int skipBytes(int count) throws IOException {
        int done = 0;
        for (int step; done < count && (step = (int) in.skip(count - done)) > 0; ) done += step;
        return done;
    }

    public final String readLine() throws IOException {
        if (lineBuffer == null) lineBuffer = new char[128];
        int length = 0, c;
        while ((c = in.read()) >= 0 && c != '\n' && c != '\r') {
            if (length == lineBuffer.length) lineBuffer = java.util.Arrays.copyOf(lineBuffer, length + 128);
            lineBuffer[length++] = (char) c;
        }
        int following = c == '\r' ? in.read() : -1;
        if (following >= 0 && following != '\n') {
            if (!(in instanceof PushbackInputStream)) in = new PushbackInputStream(in);
            ((PushbackInputStream) in).unread(following);
        }
        return c < 0 && length == 0 ? null : new String(lineBuffer, 0, length);
    }

    public static final String readUTF(DataInput in) throws IOException { return in.readUTF(); }
}
