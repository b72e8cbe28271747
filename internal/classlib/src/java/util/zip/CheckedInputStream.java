package java.util.zip;

import java.io.*;

public class CheckedInputStream extends FilterInputStream {
    private final Checksum cksum;

    public CheckedInputStream(InputStream stream, Checksum cksum) {
        super(stream);
        this.cksum = cksum;
    }

    public Checksum getChecksum() { return cksum; }

    public int read() throws IOException {
        int value = in.read();
        if (value >= 0) cksum.update((byte) value);
        return value;
    }

    public int read(byte[] target, int offset, int length) throws IOException {
        int count = in.read(target, offset, length);
        if (count > 0) cksum.update(target, offset, count);
        return count;
    }

    public long skip(long count) throws IOException { return readNBytes((int) Math.min(count, Integer.MAX_VALUE)).length; }
}
