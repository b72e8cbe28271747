package java.nio;

import heaptest.NativeMemory;
import sun.nio.ch.DirectBuffer;

/** A small object that owns a block of native memory, which is freed only after a collection finds the object dead. */
final class DirectByteBuffer extends MappedByteBuffer implements DirectBuffer {
    private static final class Deallocator implements Runnable {
        long address, size;

        public void run() {
            NativeMemory.free(address);
            Bits.book(-size, -1);
        }
    }

    private sun.misc.Cleaner cleaner;
    /** What a view keeps alive. */
    private DirectByteBuffer whole;
    /** Only for the footprint: the JDK's fields for mapped files. */
    private long padding;

    DirectByteBuffer(int capacity) {
        super(capacity);
        Deallocator deallocator = new Deallocator();
        Bits.reserveMemory(capacity);
        try {
            base = NativeMemory.allocateOrThrow(capacity);
        } finally {
            if (base == 0) Bits.book(-capacity, -1);
        }
        deallocator.address = base;
        deallocator.size = capacity;
        cleaner = sun.misc.Cleaner.create(this, deallocator);
    }

    private DirectByteBuffer(DirectByteBuffer whole, int from, int length) {
        super(length);
        this.whole = whole;
        base = whole.base + from;
    }

    public boolean isDirect() { return true; }
    public long address() { return base; }
    public sun.misc.Cleaner cleaner() { return cleaner; }

    ByteBuffer view(int from, int length) { return new DirectByteBuffer(this, from, length); }
    long load(int index, int width) { return NativeMemory.load(base + index, width); }
    void store(int index, int width, long bits) { NativeMemory.store(base + index, width, bits); }
    void read(int index, byte[] target, int offset, int length) { NativeMemory.read(base + index, target, offset, length); }
    void write(int index, byte[] source, int offset, int length) { NativeMemory.write(base + index, source, offset, length); }
}
