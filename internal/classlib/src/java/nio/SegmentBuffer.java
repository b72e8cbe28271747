package java.nio;

import heaptest.NativeMemory;

/** A direct buffer over a segment's memory, which each access checks to be still there. */
public final class SegmentBuffer extends DirectByteBuffer {
    private final Runnable check;

    private SegmentBuffer(Runnable check, int length) {
        super(null, length);
        this.check = check;
    }

    public static ByteBuffer of(java.lang.foreign.MemorySegment segment, Runnable check) {
        ByteBuffer buffer = new SegmentBuffer(check, (int) segment.byteSize());
        buffer.address = segment.address();
        return buffer;
    }

    ByteBuffer blank(int length) { return new SegmentBuffer(check, length); }

    private long addressOf(int index) {
        check.run();
        return address + index;
    }

    long load(int index, int width) { return NativeMemory.load(addressOf(index), width); }
    void store(int index, int width, long bits) { NativeMemory.store(addressOf(index), width, bits); }
    void read(int index, byte[] target, int offset, int length) { NativeMemory.read(addressOf(index), target, offset, length); }
    void write(int index, byte[] source, int offset, int length) { NativeMemory.write(addressOf(index), source, offset, length); }

    public String toString() { return super.toString().replace("SegmentBuffer", "DirectByteBuffer"); }
}
