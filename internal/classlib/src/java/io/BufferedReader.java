package java.io;

public class BufferedReader extends Reader {
    private final Reader in;
    private char[] chars;
    private int next;
    private int count;
    private int marked = -1; // -2 once too much has been read since
    private int markLimit;
    private boolean afterReturn; // a line ended with \r, so a \n may follow that belongs to it

    public BufferedReader(Reader in) { this(in, 8192); }

    public BufferedReader(Reader in, int size) {
        if (size <= 0) throw new IllegalArgumentException("Buffer size <= 0");
        this.in = in;
        chars = new char[size];
    }

    private boolean hasChar() throws IOException {
        if (chars == null) throw new IOException("Stream closed");
        if (next == count) {
            keepMarked();
            count = next + Math.max(0, in.read(chars, next, chars.length - next));
        }
        if (afterReturn && count > next) {
            afterReturn = false;
            if (chars[next] == '\n') next++;
            return hasChar();
        }
        return count > next;
    }

    /** Empties the buffer of all but what a reset may return to. */
    private void keepMarked() {
        if (marked >= 0 && next - marked >= markLimit) marked = -2;
        int kept = marked < 0 ? 0 : next - marked;
        if (marked >= 0) {
            chars = java.util.Arrays.copyOfRange(chars, marked, marked + Math.max(chars.length, markLimit));
            marked = 0;
        }
        next = count = kept;
    }

    public boolean markSupported() { return true; }

    public void mark(int limit) throws IOException {
        if (afterReturn) hasChar();
        marked = next;
        markLimit = limit;
    }

    public void reset() throws IOException {
        if (marked < 0) throw new IOException(marked == -1 ? "Stream not marked" : "Mark invalid");
        next = marked;
        afterReturn = false;
    }

    public int read() throws IOException { return hasChar() ? chars[next++] : -1; }

    public int read(char[] target, int offset, int length) throws IOException {
        if (length == 0) return 0;
        if (!hasChar()) return -1;
        int got = Math.min(length, count - next);
        System.arraycopy(chars, next, target, offset, got);
        next += got;
        return got;
    }

    public String readLine() throws IOException {
        StringBuilder begun = null;
        while (hasChar()) {
            int from = next, end = next;
            while (end < count && chars[end] != '\n' && chars[end] != '\r') end++;
            if (end < count) {
                afterReturn = chars[end] == '\r';
                next = end + 1;
                return begun == null ? new String(chars, from, end - from) : begun.append(chars, from, end - from).toString();
            }
            if (begun == null) begun = new StringBuilder(80);
            begun.append(chars, from, end - from);
            next = end;
        }
        return begun == null ? null : begun.toString();
    }

    public java.util.stream.Stream<String> lines() {
        return java.util.stream.Stream.generate(this::uncheckedLine).takeWhile(line -> line != null);
    }

    private String uncheckedLine() {
        try {
            return readLine();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public boolean ready() throws IOException { return next < count || in.ready(); }

    public void close() throws IOException {
        chars = null;
        in.close();
    }
}
