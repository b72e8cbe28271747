package java.util;

import java.io.IOException;

public final class Formatter implements java.io.Closeable, java.io.Flushable {
    /** Null once it is closed. */
    private Appendable out;
    private IOException failure;
    private Locale locale = heaptest.Format.locale;

    public Formatter() { out = new StringBuilder(); }

    public Formatter(Locale locale) { this(new StringBuilder(), locale); }

    public Formatter(Appendable out) { this.out = out == null ? new StringBuilder() : out; }

    public Formatter(Appendable out, Locale locale) {
        this(out);
        this.locale = locale;
    }

    public Formatter format(String format, Object... args) { return format(locale, format, args); }

    public Formatter format(Locale locale, String format, Object... args) {
        try {
            out().append(locale == null && heaptest.Format.locale == null ? String.format(format, args) : String.format(locale, format, args));
        } catch (IOException e) {
            failure = e;
        }
        return this;
    }

    public Locale locale() { return locale == null ? Locale.US : locale; }

    public Appendable out() {
        if (out == null) throw new FormatterClosedException();
        return out;
    }

    public IOException ioException() { return failure; }

    public void flush() {
        try {
            if (out() instanceof java.io.Flushable) ((java.io.Flushable) out).flush();
        } catch (IOException e) {
            failure = e;
        }
    }

    public void close() {
        try {
            if (out instanceof java.io.Closeable) ((java.io.Closeable) out).close();
        } catch (IOException e) {
            failure = e;
        } finally {
            out = null;
        }
    }

    public String toString() { return out().toString(); }

    public Formatter(java.io.PrintStream out) { this((Appendable) out); }
    public Formatter(java.io.OutputStream out) { this(new java.io.BufferedWriter(new java.io.OutputStreamWriter(out))); }
    public Formatter(java.io.File file) throws java.io.FileNotFoundException { this(new java.io.FileOutputStream(file)); }
    public Formatter(String name) throws java.io.FileNotFoundException { this(new java.io.File(name)); }
}
