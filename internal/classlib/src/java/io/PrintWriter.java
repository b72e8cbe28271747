package java.io;

import java.nio.charset.Charset;
import java.util.Locale;

public class PrintWriter extends Writer {
    protected Writer out;
    private final boolean autoFlush;
    private boolean trouble;
    private Object formatter; // only takes its room
    private PrintStream psOut;
    //#if Library.WritersKeepSeparator
    private String lineSeparator; // only takes its room
    //#endif

    public PrintWriter(Writer out) { this(out, false); }

    public PrintWriter(Writer out, boolean autoFlush) {
        this.out = out;
        lock = java.util.Objects.requireNonNull(out);
        //#if Library.WritersKeepSeparator
        heaptest.Text.drop(24); // the action that reads it
        //#endif
        this.autoFlush = autoFlush;
    }

    public PrintWriter(OutputStream out) { this(out, false); }

    public PrintWriter(OutputStream out, boolean autoFlush) { this(out, autoFlush, Charset.defaultCharset()); }

    public PrintWriter(OutputStream out, boolean autoFlush, Charset charset) {
        this(new BufferedWriter(new OutputStreamWriter(out, charset)), autoFlush);
        if (out instanceof PrintStream stream) psOut = stream;
    }

    private Writer open() throws IOException {
        if (out == null) throw new IOException("Stream closed");
        return out;
    }

    private void fail(IOException e) {
        if (e instanceof InterruptedIOException) Thread.currentThread().interrupt();
        else trouble = true;
    }

    protected void setError() { trouble = true; }

    protected void clearError() { trouble = false; }

    public void write(String text, int offset, int length) {
        try {
            open().write(text, offset, length);
        } catch (IOException e) {
            fail(e);
        }
    }

    public void write(String text) { write(text, 0, text.length()); }

    public void write(int c) {
        try {
            open().write(c);
        } catch (IOException e) {
            fail(e);
        }
    }

    public void write(char[] chars) { write(chars, 0, chars.length); }

    public void write(char[] chars, int offset, int length) {
        try {
            open().write(chars, offset, length);
        } catch (IOException e) {
            fail(e);
        }
    }

    public void flush() {
        try {
            open().flush();
        } catch (IOException e) {
            trouble = true;
        }
    }

    public void close() {
        try {
            if (out != null) out.close();
        } catch (IOException e) {
            trouble = true;
        }
        out = null;
    }

    public boolean checkError() {
        if (out != null) flush();
        return out instanceof PrintWriter inner ? inner.checkError() : psOut != null ? psOut.checkError() : trouble;
    }

    public void print(String text) { write(text == null ? "null" : text); }

    public void print(Object value) { print(String.valueOf(value)); }

    public void print(boolean value) { print(String.valueOf(value)); }

    public void print(char value) { write(value); }

    public void print(int value) { print(String.valueOf(value)); }

    public void print(long value) { print(String.valueOf(value)); }

    public void print(float value) { print(String.valueOf(value)); }

    public void print(double value) { print(String.valueOf(value)); }

    public void print(char[] chars) { write(chars); }

    public void println() {
        write("\n");
        if (autoFlush) flush();
    }

    public void println(String text) {
        synchronized (lock) {
            print(text);
            println();
        }
    }

    public void println(Object value) { println(String.valueOf(value)); }

    public void println(boolean value) { println(String.valueOf(value)); }

    public void println(char value) { println(String.valueOf(value)); }

    public void println(int value) { println(String.valueOf(value)); }

    public void println(long value) { println(String.valueOf(value)); }

    public void println(float value) { println(String.valueOf(value)); }

    public void println(double value) { println(String.valueOf(value)); }

    public void println(char[] chars) { println(String.valueOf(chars)); }

    public PrintWriter format(String format, Object... args) {
        write(String.format(format, args));
        if (autoFlush) flush();
        return this;
    }

    public PrintWriter format(Locale locale, String format, Object... args) { return format(heaptest.Locales.formatString(locale, format, args), args); }

    public PrintWriter printf(String format, Object... args) { return format(format, args); }

    public PrintWriter printf(Locale locale, String format, Object... args) { return format(heaptest.Locales.formatString(locale, format, args), args); }

    public PrintWriter append(char c) {
        print(c);
        return this;
    }

    public PrintWriter append(CharSequence text) {
        write(String.valueOf(text));
        return this;
    }

    public PrintWriter append(CharSequence text, int start, int end) { return append(String.valueOf(text).substring(start, end)); }

    public PrintWriter(String name) throws FileNotFoundException { this(new FileOutputStream(name)); }
    public PrintWriter(File file) throws FileNotFoundException { this(new FileOutputStream(file)); }
    public PrintWriter(String name, String charset) throws FileNotFoundException, UnsupportedEncodingException { this(new File(name), charset); }
    public PrintWriter(File file, String charset) throws FileNotFoundException, UnsupportedEncodingException { this(new FileOutputStream(file), false, sun.nio.cs.Coding.named(charset)); }
    public PrintWriter(String name, Charset charset) throws IOException { this(new File(name), charset); }
    public PrintWriter(File file, Charset charset) throws IOException { this(new FileOutputStream(file), false, charset); }
}
