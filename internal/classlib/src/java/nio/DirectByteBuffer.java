package java.nio;

import heaptest.NativeMemory;
import sun.nio.ch.DirectBuffer;

/** A small object that owns a block of native memory, which is freed only after a collection finds the object dead. */
class DirectByteBuffer extends MappedByteBuffer implements DirectBuffer {
    private static final class Deallocator implements Runnable {
        long address, size;

        public void run() {
            NativeMemory.free(address);
            Bits.book(-size, -1);
        }
    }

    private sun.misc.Cleaner cleaner;
    /** What a view keeps alive. */
    private DirectByteBuffer att;

    DirectByteBuffer(int capacity) {
        super(capacity);
        Deallocator deallocator = new Deallocator();
        Bits.reserveMemory(capacity);
        try {
            address = NativeMemory.allocateOrThrow(capacity);
        } finally {
            if (address == 0) Bits.book(-capacity, -1);
        }
        deallocator.address = address;
        deallocator.size = capacity;
        cleaner = sun.misc.Cleaner.create(this, deallocator);
    }

    DirectByteBuffer(DirectByteBuffer whole, int length) {
        super(length);
        att = whole;
    }

    public boolean isDirect() { return true; }
    public long address() { return address; }
    public sun.misc.Cleaner cleaner() { return cleaner; }

    ByteBuffer blank(int length) { return new DirectByteBuffer(this, length); }

    ByteBuffer view(int from, int length) {
        ByteBuffer view = blank(length);
        view.address = address + from;
        view.isReadOnly = isReadOnly;
        return view;
    }

    long load(int index, int width) { return NativeMemory.load(address + index, width); }
    void store(int index, int width, long bits) { NativeMemory.store(address + index, width, bits); }
    void read(int index, byte[] target, int offset, int length) { NativeMemory.read(address + index, target, offset, length); }
    void write(int index, byte[] source, int offset, int length) { NativeMemory.write(address + index, source, offset, length); }
}
