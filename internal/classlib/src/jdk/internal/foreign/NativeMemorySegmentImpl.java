package jdk.internal.foreign;

import heaptest.NativeMemory;
import java.lang.foreign.MemorySegment;
import java.util.Optional;

public class NativeMemorySegmentImpl extends AbstractMemorySegmentImpl {
    private final long min;

    NativeMemorySegmentImpl(long min, long length, boolean readOnly, MemorySessionImpl scope) {
        super(length, readOnly, scope);
        this.min = min;
    }

    public static MemorySegment at(long address) { return new NativeMemorySegmentImpl(address, 0, false, MemorySessionImpl.GLOBAL); }

    /** The memory of a direct buffer, which it keeps from being freed. */
    static MemorySegment of(Object buffer, long address, long size, boolean locked) {
        return new NativeMemorySegmentImpl(address, size, locked, MemorySessionImpl.GLOBAL) {
            AbstractMemorySegmentImpl part(long offset, long length, boolean readOnly) { return (AbstractMemorySegmentImpl) of(buffer, address + offset, length, readOnly); }
        };
    }

    public long address() { return min; }
    public boolean isNative() { return true; }
    public Optional<Object> heapBase() { return Optional.empty(); }
    public long maxByteAlignment() { return min == 0 ? 1L << 62 : Long.lowestOneBit(min); }

    AbstractMemorySegmentImpl part(long offset, long length, boolean readOnly) { return new NativeMemorySegmentImpl(min + offset, length, readOnly, scope); }
    Object base() { return null; }
    int baseAlignment() { return 0; }
    long load(long offset, int width) { return NativeMemory.load(min + offset, width); }
    void store(long offset, int width, long bits) { NativeMemory.store(min + offset, width, bits); }
    void fillWith(byte value) { if (length > 0) NativeMemory.fill(min, length, value); }
}
