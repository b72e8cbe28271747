package java.util.zip;

public class CRC32 implements Checksum {
    private static final int REVERSED_POLYNOMIAL = 0xedb88320;

    private int remainder = -1;

    static int divide(int remainder, int value, int polynomial) {
        remainder ^= value & 0xff;
        for (int bit = 0; bit < 8; bit++) remainder = remainder >>> 1 ^ -(remainder & 1) & polynomial;
        return remainder;
    }

    public void update(int value) { remainder = divide(remainder, value, REVERSED_POLYNOMIAL); }
    public void update(byte[] bytes, int offset, int length) { for (int i = 0; i < length; i++) update(bytes[offset + i]); }
    public long getValue() { return ~remainder & 0xffffffffL; }
    public void reset() { remainder = -1; }
}
