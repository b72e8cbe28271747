package java.io;

import java.util.Collections;
import java.util.Enumeration;
import java.util.List;

public class SequenceInputStream extends InputStream {
    private final Enumeration<? extends InputStream> e;
    private InputStream in;

    public SequenceInputStream(InputStream first, InputStream second) { this(Collections.enumeration(List.of(first, second))); }

    public SequenceInputStream(Enumeration<? extends InputStream> streams) {
        e = streams;
        in = e.hasMoreElements() ? e.nextElement() : null;
    }

    private void advance() throws IOException {
        in.close();
        in = e.hasMoreElements() ? e.nextElement() : null;
    }

    public int available() throws IOException { return in == null ? 0 : in.available(); }
    public void close() throws IOException { while (in != null) advance(); }

    public int read() throws IOException {
        for (int b; in != null; advance()) if ((b = in.read()) >= 0) return b;
        return -1;
    }

    public int read(byte[] target, int offset, int length) throws IOException {
        for (int count; in != null; advance()) if ((count = in.read(target, offset, length)) >= 0) return count;
        return -1;
    }
}
