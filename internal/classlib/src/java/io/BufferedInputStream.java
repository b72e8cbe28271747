package java.io;

public class BufferedInputStream extends InputStream {
    protected InputStream in;
    protected byte[] buf;
    protected int pos;
    protected int count;

    public BufferedInputStream(InputStream in) { this(in, 8192); }

    public BufferedInputStream(InputStream in, int size) {
        if (size <= 0) throw new IllegalArgumentException("Buffer size <= 0");
        this.in = in;
        buf = new byte[size];
    }

    private boolean hasByte() throws IOException {
        if (buf == null) throw new IOException("Stream closed");
        if (pos < count) return true;
        pos = 0;
        count = Math.max(0, in.read(buf, 0, buf.length));
        return count > 0;
    }

    public int read() throws IOException { return hasByte() ? buf[pos++] & 0xff : -1; }

    public int read(byte[] target, int offset, int length) throws IOException {
        checkRange(target, offset, length);
        int done = 0;
        while (done < length && (done == 0 || available() > 0) && hasByte()) {
            int step = Math.min(length - done, count - pos);
            System.arraycopy(buf, pos, target, offset + done, step);
            pos += step;
            done += step;
        }
        return done == 0 && length > 0 ? -1 : done;
    }

    public int available() throws IOException { return count - pos + in.available(); }

    public void close() throws IOException {
        buf = null;
        in.close();
    }
}
