package java.io;

public class PrintStream extends FilterOutputStream implements Appendable {
    private int stream; // 1 or 2 for a standard stream, which is written natively; 0 otherwise, and once closed
    private boolean autoFlush;
    private boolean trouble;
    private Writer textOut, charOut;

    /** Standard output (1) or standard error (2). */
    PrintStream(int stream) {
        super(null);
        this.stream = stream;
    }

    public PrintStream(OutputStream out) { this(out, false); }

    public PrintStream(OutputStream out, boolean autoFlush) { this(out, autoFlush, java.nio.charset.Charset.defaultCharset()); }

    public PrintStream(OutputStream out, boolean autoFlush, java.nio.charset.Charset charset) {
        super(out);
        if (out == null) throw new NullPointerException("Null output stream");
        this.autoFlush = autoFlush;
        charOut = new OutputStreamWriter(this, charset);
        textOut = new BufferedWriter(charOut);
    }

    public PrintStream(OutputStream out, boolean autoFlush, String charset) throws UnsupportedEncodingException {
        this(out, autoFlush, sun.nio.cs.Coding.named(charset));
    }

    private static native void printTo(int stream, String text, boolean endLine);

    static native void writeTo(int stream, byte[] bytes, int offset, int length);

    private void put(String text, boolean endLine) {
        if (stream != 0) printTo(stream, text, endLine);
        else encode(String.valueOf(text), endLine);
    }

    private synchronized void encode(String text, boolean endLine) {
        try {
            if (out == null) throw new IOException();
            textOut.write(text);
            ((BufferedWriter) textOut).drain();
            ((OutputStreamWriter) charOut).flushBuffer();
            if (endLine) encode("\n", false);
        } catch (IOException e) {
            trouble = true;
        }
    }

    public void write(int b) { write(new byte[] {(byte) b}, 0, 1); }

    public void write(byte[] bytes, int offset, int length) {
        try {
            if (stream != 0) writeTo(stream, bytes, offset, length);
            else if (out == null) trouble = true;
            else out.write(bytes, offset, length);
            if (autoFlush) flush();
        } catch (IOException e) {
            trouble = true;
        }
    }

    public void writeBytes(byte[] bytes) { write(bytes, 0, bytes.length); }

    public void flush() {
        try {
            if (out != null) out.flush();
        } catch (IOException e) {
            trouble = true;
        }
    }

    public void close() {
        try {
            if (out != null) super.close();
        } catch (IOException e) {
            trouble = true;
        }
        out = null;
        textOut = charOut = null;
        stream = 0;
    }

    public boolean checkError() {
        flush();
        return out instanceof PrintStream inner ? inner.checkError() : trouble;
    }

    protected void setError() { trouble = true; }

    protected void clearError() { trouble = false; }

    public void print(String text) { put(text, false); }

    public void print(Object value) { put(String.valueOf(value), false); }

    public void print(boolean value) { put(String.valueOf(value), false); }

    public void print(char value) { put(String.valueOf(value), false); }

    public void print(int value) { put(String.valueOf(value), false); }

    public void print(long value) { put(String.valueOf(value), false); }

    public void print(float value) { put(String.valueOf(value), false); }

    public void print(double value) { put(String.valueOf(value), false); }

    public void print(char[] chars) { put(String.valueOf(chars), false); }

    public void println() { put("", true); }

    public void println(String text) { put(text, true); }

    public void println(Object value) { put(String.valueOf(value), true); }

    public void println(boolean value) { put(String.valueOf(value), true); }

    public void println(char value) { put(String.valueOf(value), true); }

    public void println(int value) { put(String.valueOf(value), true); }

    public void println(long value) { put(String.valueOf(value), true); }

    public void println(float value) { put(String.valueOf(value), true); }

    public void println(double value) { put(String.valueOf(value), true); }

    public void println(char[] chars) { put(String.valueOf(chars), true); }

    public PrintStream format(String format, Object... args) {
        if (stream != 0) heaptest.Format.write(null, stream, format, args);
        else print(String.format(format, args));
        return this;
    }

    public PrintStream format(java.util.Locale locale, String format, Object... args) { return format(heaptest.Locales.formatString(locale, format, args), args); }

    public PrintStream printf(String format, Object... args) { return format(format, args); }

    public PrintStream printf(java.util.Locale locale, String format, Object... args) { return format(heaptest.Locales.formatString(locale, format, args), args); }

    public PrintStream append(char c) {
        print(c);
        return this;
    }

    public PrintStream append(CharSequence text) {
        print(text);
        return this;
    }

    public PrintStream append(CharSequence text, int start, int end) { return append(String.valueOf(text).substring(start, end)); }

    public PrintStream(String name) throws FileNotFoundException { this(new FileOutputStream(name)); }
    public PrintStream(File file) throws FileNotFoundException { this(new FileOutputStream(file)); }
    public PrintStream(String name, String charset) throws FileNotFoundException, UnsupportedEncodingException { this(new File(name), charset); }
    public PrintStream(File file, String charset) throws FileNotFoundException, UnsupportedEncodingException { this(new FileOutputStream(file), false, sun.nio.cs.Coding.named(charset)); }
    public PrintStream(String name, java.nio.charset.Charset charset) throws IOException { this(new File(name), charset); }
    public PrintStream(File file, java.nio.charset.Charset charset) throws IOException { this(new FileOutputStream(file), false, charset); }
}
