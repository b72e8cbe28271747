package java.io;

import java.nio.charset.Charset;
import jdk.internal.misc.InternalLock;
import sun.nio.cs.Coding;
import sun.nio.cs.StreamDecoder;

public class InputStreamReader extends Reader {
    private final StreamDecoder sd;

    public InputStreamReader(InputStream in) { this(in, Charset.defaultCharset()); }
    public InputStreamReader(InputStream in, String charset) throws UnsupportedEncodingException { this(in, Coding.named(charset)); }

    public InputStreamReader(InputStream in, Charset charset) {
        super(in);
        if (charset == null) throw new NullPointerException("charset");
        sd = new StreamDecoder(in, InternalLock.ifExactly(this, InputStreamReader.class, this), charset);
    }

    public int read() throws IOException { return sd.read(); }
    public int read(char[] target, int offset, int length) throws IOException { return sd.read(target, offset, length); }
    public boolean ready() throws IOException { return sd.ready(); }
    public void close() throws IOException { sd.close(); }
    public String getEncoding() { return sd.getEncoding(); }
}
