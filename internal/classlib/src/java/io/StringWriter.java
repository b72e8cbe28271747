package java.io;

public class StringWriter extends Writer {
    private final StringBuffer buffer;

    public StringWriter() { this(16); }

    public StringWriter(int capacity) { buffer = new StringBuffer(capacity); }

    public void write(int c) { buffer.append((char) c); }

    public void write(char[] chars, int offset, int length) { buffer.append(chars, offset, length); }

    public void write(String text) { buffer.append(text); }

    public void write(String text, int offset, int length) { buffer.append(text, offset, offset + length); }

    public StringWriter append(char c) {
        write(c);
        return this;
    }

    public StringWriter append(CharSequence text) {
        write(String.valueOf(text));
        return this;
    }

    public StringWriter append(CharSequence text, int start, int end) { return append(String.valueOf(text).substring(start, end)); }

    public StringBuffer getBuffer() { return buffer; }

    public String toString() { return buffer.toString(); }

    public void flush() {}

    public void close() throws IOException {}
}
