package java.io;

import java.nio.charset.Charset;
import jdk.internal.misc.InternalLock;
import sun.nio.cs.Coding;
import sun.nio.cs.StreamEncoder;

public class OutputStreamWriter extends Writer {
    private final StreamEncoder se;

    public OutputStreamWriter(OutputStream out) { this(out, Charset.defaultCharset()); }
    public OutputStreamWriter(OutputStream out, String charset) throws UnsupportedEncodingException { this(out, Coding.named(charset)); }

    public OutputStreamWriter(OutputStream out, Charset charset) {
        super(out);
        if (charset == null) throw new NullPointerException("charset");
        se = new StreamEncoder(out, InternalLock.ifExactly(this, OutputStreamWriter.class, this), charset);
    }

    void flushBuffer() throws IOException { se.flushBuffer(); }

    public void write(int c) throws IOException { se.write(c); }
    public void write(char[] chars, int offset, int length) throws IOException { se.write(chars, offset, length); }
    public void write(String text, int offset, int length) throws IOException { se.write(text, offset, length); }
    public void flush() throws IOException { se.flush(); }
    public void close() throws IOException { se.close(); }
    public String getEncoding() { return se.getEncoding(); }
}
