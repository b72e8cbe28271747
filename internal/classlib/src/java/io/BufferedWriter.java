package java.io;

public class BufferedWriter extends Writer {
    private final Writer out;
    private char[] chars;
    private int count;

    public BufferedWriter(Writer out) { this(out, 8192); }

    public BufferedWriter(Writer out, int size) {
        if (size <= 0) throw new IllegalArgumentException("Buffer size <= 0");
        this.out = out;
        chars = new char[size];
    }

    public void write(char[] source, int offset, int length) throws IOException { write(new String(source, offset, length), 0, length); }

    public synchronized void write(String text, int offset, int length) throws IOException {
        if (chars == null) throw new IOException("Stream closed");
        for (int end = offset + length; offset < end; ) {
            int step = Math.min(end - offset, chars.length - count);
            text.getChars(offset, offset + step, chars, count);
            offset += step;
            count += step;
            if (count == chars.length) drain();
        }
    }

    public void newLine() throws IOException { write("\n"); }

    private synchronized void drain() throws IOException {
        if (count > 0) out.write(chars, 0, count);
        count = 0;
    }

    public void flush() throws IOException {
        drain();
        out.flush();
    }

    public void close() throws IOException {
        drain();
        chars = null;
        out.close();
    }
}
