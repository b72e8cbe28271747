package java.io;

/** What Reader.of gives. It holds its text even once it is closed. */
final class Reader$1 extends Reader {
    private final CharSequence val$cs;
    private boolean isClosed;
    private int next, mark;

    Reader$1(CharSequence text) { val$cs = java.util.Objects.requireNonNull(text); }

    private int left() throws IOException {
        if (isClosed) throw new IOException("Stream closed");
        return val$cs.length() - next;
    }

    public int read() throws IOException { return left() > 0 ? val$cs.charAt(next++) : -1; }
    public boolean ready() throws IOException { return left() >= 0; }
    public boolean markSupported() { return true; }
    public void reset() throws IOException { if (ready()) next = mark; }
    public void close() { isClosed = true; }

    public int read(char[] target, int offset, int length) throws IOException {
        int got = Math.min(length, left());
        checkRange(target, offset, length);
        for (int i = 0; i < got; i++) target[offset + i] = val$cs.charAt(next++);
        return got <= 0 && length > 0 ? -1 : got;
    }

    public void mark(int limit) throws IOException {
        checkLimit(limit);
        if (ready()) mark = next;
    }

    public long skip(long count) throws IOException {
        int from = next;
        if (left() > 0) next += Math.max(Math.min(count, left()), -next);
        return next - from;
    }
}
