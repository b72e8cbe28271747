package java.io;

public class StringBufferInputStream extends InputStream {
    protected String buffer;
    protected int pos, count;

    public StringBufferInputStream(String text) { count = (buffer = text).length(); }

    public synchronized int read() { return pos < count ? buffer.charAt(pos++) & 0xff : -1; }
    public synchronized int available() { return count - pos; }
    public synchronized void reset() { pos = 0; }
}
