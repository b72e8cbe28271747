package java.security;

import java.io.*;

public class DigestInputStream extends FilterInputStream {
    private final MessageDigest digest;

    public DigestInputStream(InputStream stream, MessageDigest digest) {
        super(stream);
        this.digest = digest;
    }

    public MessageDigest getMessageDigest() { return digest; }

    public int read() throws IOException {
        int value = in.read();
        if (value >= 0) digest.update((byte) value);
        return value;
    }

    public int read(byte[] target, int offset, int length) throws IOException {
        int count = in.read(target, offset, length);
        if (count > 0) digest.update(target, offset, count);
        return count;
    }
}
