package java.nio;

public final class ByteOrder {
    public static final ByteOrder BIG_ENDIAN = new ByteOrder(), LITTLE_ENDIAN = new ByteOrder();

    private ByteOrder() {}

    public static ByteOrder nativeOrder() { return LITTLE_ENDIAN; }
    public String toString() { return this == BIG_ENDIAN ? "BIG_ENDIAN" : "LITTLE_ENDIAN"; }
}
