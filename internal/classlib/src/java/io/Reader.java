package java.io;

public abstract class Reader implements Closeable {
    protected Object lock = this;
    private char[] skipBuffer; // only takes its room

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
        if (count < 0) throw new IllegalArgumentException("skip value is negative");
        long skipped = 0;
        while (skipped < count && read() >= 0) skipped++;
        return skipped;
    }

    protected Reader(Object lock) { this.lock = java.util.Objects.requireNonNull(lock); }

    public boolean markSupported() { return false; }

    public void mark(int limit) throws IOException { throw new IOException("mark() not supported"); }

    public void reset() throws IOException { throw new IOException("reset() not supported"); }

    public long transferTo(Writer out) throws IOException {
        char[] chunk = new char[8192];
        long total = 0;
        for (int got; (got = read(chunk, 0, chunk.length)) >= 0; total += got) out.write(chunk, 0, got);
        return total;
    }

    public String readAllAsString() throws IOException {
        StringWriter all = new StringWriter();
        transferTo(all);
        return all.toString();
    }

    public java.util.List<String> readAllLines() throws IOException { return readAllAsString().lines().toList(); }

    public static Reader of(CharSequence text) { return new Reader$1(text); }

    static void checkLimit(int limit) { if (limit < 0) throw new IllegalArgumentException("Read-ahead limit < 0"); }
    static void checkRange(char[] chars, int offset, int length) { if ((offset | length) < 0 || length > chars.length - offset) throw new IndexOutOfBoundsException(); }

    public static Reader nullReader() { return new StringReader(""); }

    public int read(java.nio.CharBuffer target) throws IOException {
        char[] chars = new char[target.remaining()];
        int count = read(chars, 0, chars.length);
        if (count > 0) target.put(chars, 0, count);
        return count;
    }
}
