package java.io;

public abstract class InputStream implements Closeable {
    public InputStream() {}

    protected static void checkRange(byte[] bytes, int offset, int length) {
        if (offset < 0 || length < 0 || length > bytes.length - offset) throw new IndexOutOfBoundsException();
    }

    public abstract int read() throws IOException;

    public int read(byte[] target) throws IOException { return read(target, 0, target.length); }

    public int read(byte[] target, int offset, int length) throws IOException {
        checkRange(target, offset, length);
        for (int done = 0; done < length; done++) {
            int b = read();
            if (b < 0) return done == 0 ? -1 : done;
            target[offset + done] = (byte) b;
        }
        return length;
    }

    public byte[] readAllBytes() throws IOException {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        transferTo(all);
        return all.toByteArray();
    }

    public int readNBytes(byte[] target, int offset, int length) throws IOException {
        checkRange(target, offset, length);
        int done = 0;
        for (int got; done < length && (got = read(target, offset + done, length - done)) >= 0; ) done += got;
        return done;
    }

    public long transferTo(OutputStream out) throws IOException {
        byte[] chunk = new byte[8192];
        long total = 0;
        for (int got; (got = read(chunk, 0, chunk.length)) >= 0; total += got) out.write(chunk, 0, got);
        return total;
    }

    public long skip(long count) throws IOException {
        long done = 0;
        while (done < count && read() >= 0) done++;
        return done;
    }

    public int available() throws IOException { return 0; }

    public void close() throws IOException {}

    public byte[] readNBytes(int most) throws IOException {
        if (most < 0) throw new IllegalArgumentException("len < 0");
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        for (int value; all.size() < most && (value = read()) >= 0; ) all.write(value);
        return all.toByteArray();
    }

    public boolean markSupported() { return false; }

    public void mark(int limit) {}

    public void reset() throws IOException { throw new IOException("mark/reset not supported"); }

    public void skipNBytes(long count) throws IOException { for (; count > 0; count--) if (read() < 0) throw new EOFException(); }

    public static InputStream nullInputStream() {
        return new InputStream() {
            private boolean closed;

            public void close() { closed = true; }

            public int read() throws IOException {
                if (closed) throw new IOException("Stream closed");
                return -1;
            }
        };
    }
}
