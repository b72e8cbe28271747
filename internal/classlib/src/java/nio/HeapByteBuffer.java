package java.nio;

final class HeapByteBuffer extends ByteBuffer {
    HeapByteBuffer(int capacity) { super(capacity); }

    ByteBuffer blank(int capacity) { return new HeapByteBuffer(capacity); }

    long load(int index, int width) {
        byte[] bytes = (byte[]) hb;
        long bits = 0;
        while (--width >= 0) bits = bits << 8 | bytes[offset + index + width] & 0xff;
        return bits;
    }

    void store(int index, int width, long bits) {
        byte[] bytes = (byte[]) hb;
        for (int i = 0; i < width; i++, bits >>= 8) bytes[offset + index + i] = (byte) bits;
    }
}
