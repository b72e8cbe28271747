package java.io;

public class BufferedInputStream extends FilterInputStream {
    protected byte[] buf;
    protected int pos;
    protected int count;
    protected int markpos = -1;
    protected int marklimit;
    //#if Library.BuffersGrow
    private static final byte[] EMPTY = {};
    private final int initialSize;
    //#endif
    //#if Library.InternalLocks
    private final Object lock = jdk.internal.misc.InternalLock.ifExactly(this, BufferedInputStream.class, null);
    //#endif

    public BufferedInputStream(InputStream in) { this(in, 8192); }

    public BufferedInputStream(InputStream in, int size) {
        super(in);
        if (size <= 0) throw new IllegalArgumentException("Buffer size <= 0");
        //#if Library.BuffersGrow
        initialSize = size;
        buf = getClass() == BufferedInputStream.class ? EMPTY : new byte[size];
        //#else
        buf = new byte[size];
        //#endif
    }

    private boolean hasByte() throws IOException {
        if (buf == null) throw new IOException("Stream closed");
        if (pos < count) return true;
        //#if Library.BuffersGrow
        if (buf == EMPTY) buf = new byte[initialSize];
        //#endif
        if (markpos == 0 && pos == buf.length && pos >= marklimit) markpos = -1;
        if (markpos < 0) {
            pos = 0;
        } else if (pos == buf.length) {
            if (markpos > 0) System.arraycopy(buf, markpos, buf, 0, pos - markpos);
            else buf = java.util.Arrays.copyOf(buf, (int) Math.min(2L * pos, marklimit));
            pos -= markpos;
            markpos = 0;
        }
        count = pos; // in case the read throws
        count += Math.max(0, in.read(buf, pos, buf.length - pos));
        return count > pos;
    }

    public boolean markSupported() { return true; }

    public void mark(int limit) {
        markpos = pos;
        marklimit = limit;
    }

    public void reset() throws IOException {
        if (buf == null) throw new IOException("Stream closed");
        if (markpos < 0) throw new IOException("Resetting to invalid mark");
        pos = markpos;
    }

    public synchronized int read() throws IOException { return hasByte() ? buf[pos++] & 0xff : -1; }

    public synchronized int read(byte[] target, int offset, int length) throws IOException {
        if (buf == null) throw new IOException("Stream closed");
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

    public int available() throws IOException {
        if (in == null) throw new IOException("Stream closed");
        return count - pos + in.available();
    }

    public void close() throws IOException {
        buf = null;
        InputStream source = in;
        in = null;
        if (source != null) source.close();
    }

    public long skip(long wanted) throws IOException {
        if (buf == null) throw new IOException("Stream closed");
        if (wanted <= 0) return 0;
        if (pos >= count && markpos < 0) return in.skip(wanted);
        long skipped = hasByte() ? Math.min(count - pos, wanted) : 0;
        pos += skipped;
        return skipped;
    }
}
