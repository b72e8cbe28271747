package java.io;

public abstract class Reader implements Closeable {
    protected Object lock = this;

    protected Reader() {}

    public abstract int read(char[] target, int offset, int length) throws IOException;

    public int read(char[] target) throws IOException { return read(target, 0, target.length); }

    public int read() throws IOException {
        char[] one = new char[1];
        return read(one, 0, 1) < 0 ? -1 : one[0];
    }

    public boolean ready() throws IOException { return false; }

    public abstract void close() throws IOException;

    public long skip(long count) throws IOException {
        long skipped = 0;
        while (skipped < count && read() >= 0) skipped++;
        return skipped;
    }
}
