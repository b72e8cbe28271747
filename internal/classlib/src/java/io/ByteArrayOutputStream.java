package java.io;

import java.nio.charset.Charset;
import java.util.Arrays;

public class ByteArrayOutputStream extends OutputStream {
    protected byte[] buf;
    protected int count;

    public ByteArrayOutputStream() { this(32); }

    public ByteArrayOutputStream(int size) {
        if (size < 0) throw new IllegalArgumentException("Negative initial size: " + size);
        buf = new byte[size];
    }

    private void makeRoom(int more) {
        if (more <= buf.length - count) return;
        long doubled = Math.min(2L * buf.length, Integer.MAX_VALUE - 8);
        buf = Arrays.copyOf(buf, (int) Math.min(Math.max(doubled, (long) count + more), Integer.MAX_VALUE));
    }

    public synchronized void write(int b) {
        makeRoom(1);
        buf[count++] = (byte) b;
    }

    public synchronized void write(byte[] bytes, int offset, int length) {
        InputStream.checkRange(bytes, offset, length);
        makeRoom(length);
        System.arraycopy(bytes, offset, buf, count, length);
        count += length;
    }

    public void writeBytes(byte[] bytes) { write(bytes, 0, bytes.length); }

    public void writeTo(OutputStream out) throws IOException { out.write(buf, 0, count); }

    public void reset() { count = 0; }

    public int size() { return count; }

    public byte[] toByteArray() { return Arrays.copyOf(buf, count); }

    public String toString() { return new String(buf, 0, count); }

    public String toString(int highByte) { return new String(buf, highByte, 0, count); }

    public String toString(Charset charset) { return new String(buf, 0, count, charset); }

    public String toString(String charset) throws UnsupportedEncodingException { return new String(buf, 0, count, charset); }
}
