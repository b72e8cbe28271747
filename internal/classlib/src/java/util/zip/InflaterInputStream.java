package java.util.zip;

import java.io.*;

public class InflaterInputStream extends FilterInputStream {
    protected Inflater inf;
    byte[] packed;
    private boolean ended;

    public InflaterInputStream(InputStream in) { this(in, new Inflater()); }
    public InflaterInputStream(InputStream in, Inflater inf, int size) { this(in, inf); }

    public InflaterInputStream(InputStream in, Inflater inf) {
        super(in);
        this.inf = inf;
    }

    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
    }

    public int read(byte[] target, int offset, int length) throws IOException {
        if (length == 0) return 0;
        if (packed == null) inf.setInput(packed = in.readAllBytes());
        try {
            int count = inf.inflate(target, offset, length);
            ended = count == 0;
            if (count > 0) return count;
        } catch (DataFormatException e) {
            throw new ZipException(e.getMessage());
        }
        if (!inf.finished()) throw new EOFException("Unexpected end of ZLIB input stream");
        return -1;
    }

    public long skip(long count) throws IOException { return readNBytes((int) Math.min(count, Integer.MAX_VALUE)).length; }
    public int available() throws IOException { return ended ? 0 : 1; }
    public boolean markSupported() { return false; }
}
