package java.io;

public class PushbackReader extends Reader {
    private final Reader in;
    private final char[] returned;
    private int count;

    public PushbackReader(Reader in) { this(in, 1); }

    public PushbackReader(Reader in, int size) {
        if (size <= 0) throw new IllegalArgumentException("size <= 0");
        this.in = in;
        returned = new char[size];
    }

    public int read() throws IOException { return count > 0 ? returned[--count] : in.read(); }

    public int read(char[] target, int offset, int length) throws IOException {
        int done = 0;
        while (done < length && count > 0) target[offset + done++] = returned[--count];
        int more = done == length ? 0 : in.read(target, offset + done, length - done);
        return done == 0 ? more : done + Math.max(more, 0);
    }

    public void unread(int c) throws IOException {
        if (count == returned.length) throw new IOException("Pushback buffer overflow");
        returned[count++] = (char) c;
    }

    public void unread(char[] chars) throws IOException {
        if (chars.length > returned.length - count) throw new IOException("Pushback buffer overflow");
        for (int at = chars.length - 1; at >= 0; at--) unread(chars[at]);
    }

    public boolean ready() throws IOException { return count > 0 || in.ready(); }
    public void close() throws IOException { in.close(); }
}
