package java.io;

public class StringReader extends Reader {
    //#if Library.StringReaderDelegates
    private final Reader r;

    public StringReader(String text) { r = Reader.of(text); }

    public int read() throws IOException { return r.read(); }
    public int read(char[] target, int offset, int length) throws IOException { return r.read(target, offset, length); }
    public long skip(long count) throws IOException { return r.skip(count); }
    public boolean ready() throws IOException { return r.ready(); }
    public boolean markSupported() { return true; }
    public void mark(int limit) throws IOException { r.mark(limit); }
    public void reset() throws IOException { r.reset(); }
    public void close() { ((Reader$1) r).close(); }
    //#else
    private String str;
    private int next;
    private int mark, length;

    public StringReader(String str) {
        this.str = str;
        length = str.length();
    }

    public int read() throws IOException { return ready() && next < length ? str.charAt(next++) : -1; }

    public int read(char[] target, int offset, int length) throws IOException {
        ready();
        checkRange(target, offset, length);
        if (length > 0 && next == str.length()) return -1;
        int got = Math.min(length, str.length() - next);
        str.getChars(next, next + got, target, offset);
        next += got;
        return got;
    }

    public boolean ready() throws IOException {
        if (str == null) throw new IOException("Stream closed");
        return true;
    }

    public void close() { str = null; }

    public boolean markSupported() { return true; }

    public void mark(int limit) throws IOException {
        checkLimit(limit);
        if (ready()) mark = next;
    }

    public void reset() throws IOException { if (ready()) next = mark; }

    /** It can go back, too. */
    public long skip(long count) throws IOException {
        if (!ready() || next >= length) return 0;
        long step = Math.max(Math.min(count, length - next), -next);
        next += step;
        return step;
    }
    //#endif
}
