package java.io;

public class PushbackInputStream extends FilterInputStream {
    protected byte[] buf;
    protected int pos;

    public PushbackInputStream(InputStream in) { this(in, 1); }

    public PushbackInputStream(InputStream in, int size) {
        super(in);
        if (size <= 0) throw new IllegalArgumentException("size <= 0");
        buf = new byte[pos = size];
    }

    private int held() throws IOException {
        if (in == null) throw new IOException("Stream closed");
        return buf.length - pos;
    }

    private int room(int length) throws IOException {
        if (held() + length > buf.length) throw new IOException("Push back buffer is full");
        return pos -= length;
    }

    public int read() throws IOException { return held() > 0 ? buf[pos++] & 0xff : in.read(); }
    public int available() throws IOException { return (int) Math.min((long) held() + in.available(), Integer.MAX_VALUE); }
    public void unread(byte[] bytes) throws IOException { unread(bytes, 0, bytes.length); }
    public void unread(byte[] bytes, int offset, int length) throws IOException { System.arraycopy(bytes, offset, buf, room(length), length); }
    public boolean markSupported() { return false; }
    public void mark(int limit) {}
    public void reset() throws IOException { throw new IOException("mark/reset not supported"); }

    public void unread(int b) throws IOException {
        int at = room(1);
        buf[at] = (byte) b;
    }

    public int read(byte[] target, int offset, int length) throws IOException {
        int done = Math.min(held(), length);
        checkRange(target, offset, length);
        System.arraycopy(buf, pos, target, offset, done);
        pos += done;
        int more = done < length ? in.read(target, offset + done, length - done) : 0;
        return more < 0 && done == 0 ? -1 : done + Math.max(more, 0);
    }

    public long skip(long count) throws IOException {
        long done = Math.max(Math.min(held(), count), 0);
        pos += done;
        return done < count ? done + in.skip(count - done) : done;
    }

    public void close() throws IOException {
        if (in != null) in.close();
        in = null;
        buf = null;
    }
}
