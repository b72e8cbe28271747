package java.io;

public class FilterInputStream extends InputStream {
    protected volatile InputStream in;

    protected FilterInputStream(InputStream in) { this.in = in; }

    public int read() throws IOException { return in.read(); }
    public int read(byte[] target, int offset, int length) throws IOException { return in.read(target, offset, length); }
    public long skip(long count) throws IOException { return in.skip(count); }
    public int available() throws IOException { return in.available(); }
    public void close() throws IOException { in.close(); }

    public boolean markSupported() { return in.markSupported(); }
    public void mark(int limit) { in.mark(limit); }
    public void reset() throws IOException { in.reset(); }
}
