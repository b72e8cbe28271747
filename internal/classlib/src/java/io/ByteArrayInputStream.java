package java.io;

public class ByteArrayInputStream extends InputStream {
    protected byte[] buf;
    protected int pos;
    protected int mark;
    protected int count;

    public ByteArrayInputStream(byte[] bytes) { this(bytes, 0, bytes.length); }

    public ByteArrayInputStream(byte[] bytes, int offset, int length) {
        buf = bytes;
        pos = mark = offset;
        count = Math.min(bytes.length, offset + length);
    }

    public int read() { return pos < count ? buf[pos++] & 0xff : -1; }

    public int read(byte[] target, int offset, int length) {
        checkRange(target, offset, length);
        if (pos >= count) return -1;
        int got = Math.min(length, count - pos);
        System.arraycopy(buf, pos, target, offset, got);
        pos += got;
        return got;
    }

    public byte[] readAllBytes() {
        byte[] rest = new byte[available()];
        read(rest, 0, rest.length);
        return rest;
    }

    public int available() { return count - pos; }

    public void mark(int limit) { mark = pos; }

    public void reset() { pos = mark; }

    public boolean markSupported() { return true; }
}
