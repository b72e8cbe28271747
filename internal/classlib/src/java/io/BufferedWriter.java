package java.io;

import java.util.Objects;

public class BufferedWriter extends Writer {
    private Writer out;
    private char[] cb;
    private int nextChar;
    private int nChars; // only takes its room
    //#if Library.WritersKeepSeparator
    private String lineSeparator; // only takes its room
    //#elif Library.BuffersGrow
    private int maxChars; // only takes its room
    //#endif

    public BufferedWriter(Writer out) { this(out, 8192); }

    public BufferedWriter(Writer out, int size) {
        if (size <= 0) throw new IllegalArgumentException("Buffer size <= 0");
        this.out = Objects.requireNonNull(out);
        lock = jdk.internal.misc.InternalLock.ifExactly(out, OutputStreamWriter.class, out);
        //#if Library.WritersKeepSeparator
        heaptest.Text.drop(24); // the action that reads it
        //#endif
        cb = new char[size];
    }

    private void checkOpen() throws IOException { if (out == null) throw new IOException("Stream closed"); }

    public void write(int c) throws IOException {
        synchronized (lock) {
            checkOpen();
            if (nextChar == cb.length) drain();
            cb[nextChar++] = (char) c;
        }
    }

    public void write(char[] source, int offset, int length) throws IOException {
        synchronized (lock) {
            checkOpen();
            Reader.checkRange(source, offset, length);
            if (length < cb.length) {
                take(source, offset, offset + length);
            } else {
                drain();
                out.write(source, offset, length);
            }
        }
    }

    public void write(String text, int offset, int length) throws IOException {
        synchronized (lock) {
            checkOpen();
            take(text, offset, offset + length);
        }
    }

    /** The source is a String or an array. */
    private void take(Object source, int from, int to) throws IOException {
        while (from < to) {
            int step = Math.min(to - from, cb.length - nextChar);
            if (source instanceof String text) text.getChars(from, from + step, cb, nextChar);
            else System.arraycopy(source, from, cb, nextChar, step);
            from += step;
            nextChar += step;
            if (nextChar == cb.length) drain();
        }
    }

    public void newLine() throws IOException { write("\n"); }

    void drain() throws IOException {
        if (nextChar > 0) out.write(cb, 0, nextChar);
        nextChar = 0;
    }

    public void flush() throws IOException {
        synchronized (lock) {
            checkOpen();
            drain();
            out.flush();
        }
    }

    public void close() throws IOException {
        try (Writer target = out) {
            if (target != null) drain();
        } finally {
            out = null;
            cb = null;
        }
    }
}
