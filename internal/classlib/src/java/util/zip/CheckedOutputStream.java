package java.util.zip;

import java.io.*;

public class CheckedOutputStream extends FilterOutputStream {
    private final Checksum cksum;

    public CheckedOutputStream(OutputStream stream, Checksum cksum) {
        super(stream);
        this.cksum = cksum;
    }

    public Checksum getChecksum() { return cksum; }

    public void write(int value) throws IOException {
        out.write(value);
        cksum.update((byte) value);
    }

    public void write(byte[] bytes, int offset, int length) throws IOException {
        out.write(bytes, offset, length);
        cksum.update(bytes, offset, length);
    }
}
