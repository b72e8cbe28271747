package java.io;

public class CharArrayWriter extends Writer {
    protected char[] buf;
    protected int count;

    public CharArrayWriter() { this(32); }

    public CharArrayWriter(int size) {
        if (size < 0) throw new IllegalArgumentException("Negative initial size: " + size);
        buf = new char[size];
    }

    /** Makes room for more, and says where it starts. */
    private int extend(int more) {
        if (more > buf.length - count) buf = java.util.Arrays.copyOf(buf, Math.max(2 * buf.length, count + more));
        count += more;
        return count - more;
    }

    public void write(int c) {
        int at = extend(1);
        buf[at] = (char) c;
    }

    public void write(char[] chars, int offset, int length) {
        int at = extend(length);
        System.arraycopy(chars, offset, buf, at, length);
    }

    public void write(String text, int offset, int length) {
        int at = extend(length);
        text.getChars(offset, offset + length, buf, at);
    }

    public CharArrayWriter append(char c) {
        write(c);
        return this;
    }

    public CharArrayWriter append(CharSequence text) {
        String whole = String.valueOf(text);
        write(whole, 0, whole.length());
        return this;
    }

    public void writeTo(Writer out) throws IOException { out.write(buf, 0, count); }
    public char[] toCharArray() { return java.util.Arrays.copyOf(buf, count); }
    public int size() { return count; }
    public void reset() { count = 0; }
    public String toString() { return new String(buf, 0, count); }
    public void flush() {}
    public void close() {}
}
