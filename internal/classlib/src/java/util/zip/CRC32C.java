package java.util.zip;

public final class CRC32C implements Checksum {
    private static final int REVERSED_POLYNOMIAL = 0x82f63b78;

    private int remainder = -1;

    public void update(int value) { remainder = CRC32.divide(remainder, value, REVERSED_POLYNOMIAL); }
    public void update(byte[] bytes, int offset, int length) { for (int i = 0; i < length; i++) update(bytes[offset + i]); }
    public long getValue() { return ~remainder & 0xffffffffL; }
    public void reset() { remainder = -1; }
}
