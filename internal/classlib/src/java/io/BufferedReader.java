package java.io;

import java.util.Objects;

public class BufferedReader extends Reader {
    private Reader in;
    private char[] cb;
    private int nextChar;
    private int nChars;
    private int markedChar = -1; // -2 once too much has been read since
    private int readAheadLimit;
    private boolean markedSkipLF; // only takes its room
    private boolean skipLF; // a line ended with \r, so a \n may follow that belongs to it

    public BufferedReader(Reader in) { this(in, 8192); }

    public BufferedReader(Reader in, int size) {
        if (size <= 0) throw new IllegalArgumentException("Buffer size <= 0");
        this.in = Objects.requireNonNull(in);
        lock = jdk.internal.misc.InternalLock.ifExactly(in, InputStreamReader.class, in);
        cb = new char[size];
    }

    private boolean hasChar() throws IOException {
        checkOpen();
        if (nextChar == nChars) fill();
        if (skipLF && nChars > nextChar) {
            skipLF = false;
            if (cb[nextChar] == '\n') nextChar++;
            return hasChar();
        }
        return nChars > nextChar;
    }

    private void fill() throws IOException {
        keepMarked();
        nChars = nextChar + Math.max(0, in.read(cb, nextChar, cb.length - nextChar));
    }

    /** Empties the buffer of all but what a reset may return to. */
    private void keepMarked() {
        if (markedChar >= 0 && nextChar - markedChar >= readAheadLimit) markedChar = -2;
        int kept = markedChar < 0 ? 0 : nextChar - markedChar;
        if (markedChar >= 0) {
            char[] old = cb;
            if (readAheadLimit > cb.length) cb = new char[readAheadLimit];
            System.arraycopy(old, markedChar, cb, 0, kept);
            markedChar = 0;
        }
        nextChar = nChars = kept;
    }

    public boolean markSupported() { return true; }

    public void mark(int limit) throws IOException {
        checkLimit(limit);
        checkOpen();
        if (skipLF) hasChar();
        markedChar = nextChar;
        readAheadLimit = limit;
    }

    public void reset() throws IOException {
        checkOpen();
        if (markedChar < 0) throw new IOException(markedChar == -1 ? "Stream not marked" : "Mark invalid");
        nextChar = markedChar;
        skipLF = false;
    }

    public int read() throws IOException { return hasChar() ? cb[nextChar++] : -1; }

    private void checkOpen() throws IOException { if (cb == null) throw new IOException("Stream closed"); }

    /** It goes on for as long as it need not wait. */
    public int read(char[] target, int offset, int length) throws IOException {
        checkOpen();
        checkRange(target, offset, length);
        int done = 0;
        while (done < length && (done == 0 || in.ready()) && hasChar()) {
            int got = Math.min(length - done, nChars - nextChar);
            System.arraycopy(cb, nextChar, target, offset + done, got);
            nextChar += got;
            done += got;
        }
        return done == 0 && length > 0 ? -1 : done;
    }

    public String readLine() throws IOException {
        synchronized (lock) { return nextLine(); }
    }

    private String nextLine() throws IOException {
        StringBuilder begun = null;
        while (hasChar()) {
            int from = nextChar, end = nextChar;
            while (end < nChars && cb[end] != '\n' && cb[end] != '\r') end++;
            if (end < nChars) {
                skipLF = cb[end] == '\r';
                nextChar = end + 1;
                return begun == null ? new String(cb, from, end - from) : begun.append(cb, from, end - from).toString();
            }
            if (begun == null) begun = new StringBuilder(80);
            begun.append(cb, from, end - from);
            nextChar = end;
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

    public boolean ready() throws IOException {
        checkOpen();
        if (skipLF && nextChar == nChars && in.ready()) fill();
        if (skipLF && nextChar < nChars) {
            skipLF = false;
            if (cb[nextChar] == '\n') nextChar++;
        }
        return nextChar < nChars || in.ready();
    }

    public void close() throws IOException {
        Reader source = in;
        in = null;
        cb = null;
        if (source != null) source.close();
    }

    final void skipLineFeed() { skipLF = true; }
}
