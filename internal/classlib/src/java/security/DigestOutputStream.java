package java.security;

import java.io.*;

public class DigestOutputStream extends FilterOutputStream {
    private final MessageDigest digest;

    public DigestOutputStream(OutputStream stream, MessageDigest digest) {
        super(stream);
        this.digest = digest;
    }

    public MessageDigest getMessageDigest() { return digest; }

    public void write(int value) throws IOException {
        out.write(value);
        digest.update((byte) value);
    }

    public void write(byte[] bytes, int offset, int length) throws IOException {
        out.write(bytes, offset, length);
        digest.update(bytes, offset, length);
    }
}
