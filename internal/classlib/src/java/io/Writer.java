package java.io;

public abstract class Writer implements Appendable, Closeable, Flushable {
    protected Object lock = this;
    private char[] writeBuffer;
    //#if Library.WriterSizeField
    private int writeBufferSize; // only takes its room
    //#endif

    protected Writer() {}
    protected Writer(Object lock) { this.lock = java.util.Objects.requireNonNull(lock); }

    public abstract void write(char[] chars, int offset, int length) throws IOException;

    /** Short texts share one array. */
    private char[] room(int length) { return length > 1024 ? new char[length] : writeBuffer != null ? writeBuffer : (writeBuffer = new char[1024]); }

    public void write(int c) throws IOException {
        synchronized (lock) {
            room(1)[0] = (char) c;
            write(writeBuffer, 0, 1);
        }
    }

    public void write(char[] chars) throws IOException { write(chars, 0, chars.length); }

    public void write(String text) throws IOException { write(text, 0, text.length()); }

    public void write(String text, int offset, int length) throws IOException {
        synchronized (lock) {
            char[] chars = room(length);
            text.getChars(offset, offset + length, chars, 0);
            write(chars, 0, length);
        }
    }

    public Writer append(char c) throws IOException {
        write(c);
        return this;
    }

    public Writer append(CharSequence text) throws IOException {
        write(String.valueOf(text));
        return this;
    }

    public Writer append(CharSequence text, int start, int end) throws IOException {
        return append(String.valueOf(text).substring(start, end));
    }

    public abstract void flush() throws IOException;

    public abstract void close() throws IOException;

    public static Writer nullWriter() { return new OutputStreamWriter(OutputStream.nullOutputStream()); }
}
