package java.util.zip;

public class Adler32 implements Checksum {
    private static final int PRIME = 65521;

    private int adler = 1;

    public void update(int value) {
        int low = ((adler & 0xffff) + (value & 0xff)) % PRIME;
        adler = ((adler >>> 16) + low) % PRIME << 16 | low;
    }

    public void update(byte[] bytes, int offset, int length) { for (int i = 0; i < length; i++) update(bytes[offset + i]); }
    public long getValue() { return adler & 0xffffffffL; }
    public void reset() { adler = 1; }
}
