package jdk.internal.foreign;

import heaptest.NativeMemory;
import java.lang.foreign.AddressLayout;
import java.lang.foreign.Arena;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.lang.reflect.Array;
import java.nio.ByteBuffer;
import java.nio.SegmentBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** The checks that every access passes: bounds, alignment, permission, thread and lifetime. */
public abstract class AbstractMemorySegmentImpl implements MemorySegment {
    final long length;
    final boolean readOnly;
    final MemorySessionImpl scope;

    AbstractMemorySegmentImpl(long length, boolean readOnly, MemorySessionImpl scope) {
        this.length = length;
        this.readOnly = readOnly;
        this.scope = scope;
    }

    abstract AbstractMemorySegmentImpl part(long offset, long length, boolean readOnly);
    abstract Object base();
    /** All that is known of where the base starts, or 0 if addresses are whole. */
    abstract int baseAlignment();
    abstract long load(long offset, int width);
    abstract void store(long offset, int width, long bits);
    abstract void fillWith(byte value);

    public long byteSize() { return length; }
    public Scope scope() { return scope; }
    public boolean isAccessibleBy(Thread thread) { return Objects.requireNonNull(thread) == scope.owner || scope.owner == null; }
    public boolean isMapped() { return false; }
    public boolean isReadOnly() { return readOnly; }
    public MemorySegment asReadOnly() { return part(0, length, true); }
    public MemorySegment asSlice(long offset, MemoryLayout layout) { return asSlice(offset, layout.byteSize(), layout.byteAlignment()); }
    public MemorySegment asSlice(long offset, long size) { return asSlice(offset, size, 1); }

    public MemorySegment asSlice(long offset) {
        checkBounds(offset, 0);
        return part(offset, length - offset, readOnly);
    }

    public MemorySegment asSlice(long offset, long size, long alignment) {
        checkBounds(offset, size);
        ArenaImpl.checkAlignment(alignment);
        if (!isAligned(offset, alignment)) throw new IllegalArgumentException("Target offset incompatible with alignment constraints");
        return part(offset, size, readOnly);
    }

    private boolean isAligned(long offset, long alignment) { return ((address() + offset | baseAlignment()) & alignment - 1) == 0; }

    private void checkBounds(long offset, long size) {
        if (offset < 0 || size < 0 || offset > length - size) {
            throw new IndexOutOfBoundsException("Out of bound access on segment " + this + "; new offset = " + offset + "; new length = " + size);
        }
    }

    private void checkAccess(long offset, long size, boolean writes) {
        if (writes && readOnly) throw new IllegalArgumentException("Attempt to write a read-only segment");
        checkBounds(offset, size);
    }

    void checkHolds(MemoryLayout layout, long offset, boolean writes) {
        checkAccess(offset, layout.byteSize(), writes);
        if (!isAligned(offset, layout.byteAlignment())) {
            throw new IllegalArgumentException("Target offset " + offset + " is incompatible with alignment constraint " + layout.byteAlignment()
                + " (of " + layout + ") for segment " + this);
        }
        scope.check();
    }

    long readPart(ValueLayouts.Value value, long offset) { return value.swap(load(offset, (int) value.byteSize)); }
    void writePart(ValueLayouts.Value value, long offset, long bits) { store(offset, (int) value.byteSize, value.swap(bits)); }

    private long read(ValueLayout layout, long offset) {
        checkHolds(layout, offset, false);
        return readPart((ValueLayouts.Value) layout, offset);
    }

    private void write(ValueLayout layout, long offset, long bits) {
        checkHolds(layout, offset, true);
        writePart((ValueLayouts.Value) layout, offset, bits);
    }

    private static long offsetOf(ValueLayout layout, long index) {
        if (layout.byteAlignment() > layout.byteSize()) throw new IllegalArgumentException("Layout alignment greater than its size");
        return index * layout.byteSize();
    }

    public MemorySegment fill(byte value) {
        checkAccess(0, length, true);
        scope.check();
        fillWith(value);
        return this;
    }

    public MemorySegment copyFrom(MemorySegment source) {
        MemorySegment.copy(source, 0, this, 0, source.byteSize());
        return this;
    }

    public void copyTo(long from, AbstractMemorySegmentImpl target, long to, long bytes) {
        if (bytes < 0) throw new IndexOutOfBoundsException("The provided size is negative: " + bytes);
        checkAccess(from, bytes, false);
        target.checkAccess(to, bytes, true);
        scope.check();
        target.scope.check();
        if (isNative() && target.isNative()) {
            if (bytes > 0) NativeMemory.copy(address() + from, target.address() + to, bytes);
            return;
        }
        boolean backward = base() == target.base() && address() + from < target.address() + to;
        for (long done = 0; done < bytes; done++) {
            long i = backward ? bytes - 1 - done : done;
            target.store(to + i, 1, load(from + i, 1));
        }
    }

    /** Copies some elements of an array into this segment, or out of it. */
    public void transfer(ValueLayout layout, long offset, Object array, int index, int count, boolean in) {
        int width = HeapMemorySegmentImpl.widthOf(array);
        if (array.getClass().getComponentType() != layout.carrier()) throw new IllegalArgumentException("Incompatible value layout: " + layout);
        if (!isAligned(offset, layout.byteAlignment())) {
            throw new IllegalArgumentException((in ? "Destination" : "Source") + " segment incompatible with alignment constraints");
        }
        checkAccess(offset, (long) count * width, in);
        Objects.checkFromIndexSize(index, count, Array.getLength(array));
        scope.check();
        if (isNative() && array instanceof byte[] bytes) {
            if (count > 0 && in) NativeMemory.write(address() + offset, bytes, index, count);
            if (count > 0 && !in) NativeMemory.read(address() + offset, bytes, index, count);
            return;
        }
        for (int i = index; i < index + count; i++, offset += width) {
            if (in) write(layout, offset, HeapMemorySegmentImpl.bitsAt(array, i));
            else HeapMemorySegmentImpl.setBits(array, i, read(layout, offset));
        }
    }

    private int count(ValueLayout layout) {
        long each = layout.byteSize();
        if (length % each != 0) throw new IllegalStateException("Segment size is not a multiple of " + each + ". Size: " + length);
        if (length / each > Integer.MAX_VALUE - 8) throw new IllegalStateException("Segment is too large to wrap as " + layout.carrier() + "[]. Size: " + length);
        return (int) (length / each);
    }

    private <T> T copiedTo(T array, ValueLayout layout) {
        transfer(layout, 0, array, 0, count(layout), false);
        return array;
    }

    public long mismatch(MemorySegment other) {
        long shorter = Math.min(length, other.byteSize());
        for (long i = 0; i < shorter; i++) {
            if (get(ValueLayout.JAVA_BYTE, i) != other.get(ValueLayout.JAVA_BYTE, i)) return i;
        }
        return length == other.byteSize() ? -1 : shorter;
    }

    public Stream<MemorySegment> elements(MemoryLayout layout) {
        long each = layout.byteSize();
        if (each == 0) throw new IllegalArgumentException("Element layout size cannot be zero");
        if (each % layout.byteAlignment() != 0) throw new IllegalArgumentException("Element layout size is not multiple of alignment");
        if (!isAligned(0, layout.byteAlignment())) throw new IllegalArgumentException("Incompatible alignment constraints");
        if (length % each != 0) throw new IllegalArgumentException("Segment size is not a multiple of layout size");
        return LongStream.range(0, length / each).mapToObj(i -> asSlice(i * each, each));
    }

    public String getString(long offset) {
        checkBounds(offset, 0);
        long end = offset;
        while (end < length && get(ValueLayout.JAVA_BYTE, end) != 0) end++;
        if (end == length) throw new IndexOutOfBoundsException("No null terminator found: " + this + " using region [" + offset + ", " + length + ")");
        return new String(copiedFrom(offset, new byte[Math.toIntExact(end - offset)]), StandardCharsets.UTF_8);
    }

    private byte[] copiedFrom(long offset, byte[] bytes) {
        transfer(ValueLayout.JAVA_BYTE, offset, bytes, 0, bytes.length, false);
        return bytes;
    }

    public void setString(long offset, String text) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        transfer(ValueLayout.JAVA_BYTE, offset, bytes, 0, bytes.length, true);
        set(ValueLayout.JAVA_BYTE, offset + bytes.length, (byte) 0);
    }

    public boolean equals(Object other) { return other instanceof AbstractMemorySegmentImpl that && base() == that.base() && address() == that.address(); }
    public int hashCode() { return Objects.hash(address(), base()); }

    public String toString() {
        return "MemorySegment{ kind: " + (isNative() ? "native" : "heap") + (heapBase().isPresent() ? ", heapBase: " + base() : "")
            + ", address: 0x" + Long.toHexString(address()) + ", byteSize: " + length + " }";
    }

    public boolean get(ValueLayout.OfBoolean layout, long offset) { return read(layout, offset) != 0; }
    public boolean getAtIndex(ValueLayout.OfBoolean layout, long index) { return get(layout, offsetOf(layout, index)); }
    public void set(ValueLayout.OfBoolean layout, long offset, boolean value) { write(layout, offset, value ? 1 : 0); }
    public void setAtIndex(ValueLayout.OfBoolean layout, long index, boolean value) { set(layout, offsetOf(layout, index), value); }

    public byte get(ValueLayout.OfByte layout, long offset) { return (byte) read(layout, offset); }
    public byte getAtIndex(ValueLayout.OfByte layout, long index) { return get(layout, offsetOf(layout, index)); }
    public void set(ValueLayout.OfByte layout, long offset, byte value) { write(layout, offset, value); }
    public void setAtIndex(ValueLayout.OfByte layout, long index, byte value) { set(layout, offsetOf(layout, index), value); }
    public byte[] toArray(ValueLayout.OfByte layout) { return copiedTo(new byte[count(layout)], layout); }

    public char get(ValueLayout.OfChar layout, long offset) { return (char) read(layout, offset); }
    public char getAtIndex(ValueLayout.OfChar layout, long index) { return get(layout, offsetOf(layout, index)); }
    public void set(ValueLayout.OfChar layout, long offset, char value) { write(layout, offset, value); }
    public void setAtIndex(ValueLayout.OfChar layout, long index, char value) { set(layout, offsetOf(layout, index), value); }
    public char[] toArray(ValueLayout.OfChar layout) { return copiedTo(new char[count(layout)], layout); }

    public short get(ValueLayout.OfShort layout, long offset) { return (short) read(layout, offset); }
    public short getAtIndex(ValueLayout.OfShort layout, long index) { return get(layout, offsetOf(layout, index)); }
    public void set(ValueLayout.OfShort layout, long offset, short value) { write(layout, offset, value); }
    public void setAtIndex(ValueLayout.OfShort layout, long index, short value) { set(layout, offsetOf(layout, index), value); }
    public short[] toArray(ValueLayout.OfShort layout) { return copiedTo(new short[count(layout)], layout); }

    public int get(ValueLayout.OfInt layout, long offset) { return (int) read(layout, offset); }
    public int getAtIndex(ValueLayout.OfInt layout, long index) { return get(layout, offsetOf(layout, index)); }
    public void set(ValueLayout.OfInt layout, long offset, int value) { write(layout, offset, value); }
    public void setAtIndex(ValueLayout.OfInt layout, long index, int value) { set(layout, offsetOf(layout, index), value); }
    public int[] toArray(ValueLayout.OfInt layout) { return copiedTo(new int[count(layout)], layout); }

    public long get(ValueLayout.OfLong layout, long offset) { return read(layout, offset); }
    public long getAtIndex(ValueLayout.OfLong layout, long index) { return get(layout, offsetOf(layout, index)); }
    public void set(ValueLayout.OfLong layout, long offset, long value) { write(layout, offset, value); }
    public void setAtIndex(ValueLayout.OfLong layout, long index, long value) { set(layout, offsetOf(layout, index), value); }
    public long[] toArray(ValueLayout.OfLong layout) { return copiedTo(new long[count(layout)], layout); }

    public float get(ValueLayout.OfFloat layout, long offset) { return Float.intBitsToFloat((int) read(layout, offset)); }
    public float getAtIndex(ValueLayout.OfFloat layout, long index) { return get(layout, offsetOf(layout, index)); }
    public void set(ValueLayout.OfFloat layout, long offset, float value) { write(layout, offset, Float.floatToRawIntBits(value)); }
    public void setAtIndex(ValueLayout.OfFloat layout, long index, float value) { set(layout, offsetOf(layout, index), value); }
    public float[] toArray(ValueLayout.OfFloat layout) { return copiedTo(new float[count(layout)], layout); }

    public double get(ValueLayout.OfDouble layout, long offset) { return Double.longBitsToDouble(read(layout, offset)); }
    public double getAtIndex(ValueLayout.OfDouble layout, long index) { return get(layout, offsetOf(layout, index)); }
    public void set(ValueLayout.OfDouble layout, long offset, double value) { write(layout, offset, Double.doubleToRawLongBits(value)); }
    public void setAtIndex(ValueLayout.OfDouble layout, long index, double value) { set(layout, offsetOf(layout, index), value); }
    public double[] toArray(ValueLayout.OfDouble layout) { return copiedTo(new double[count(layout)], layout); }

    public MemorySegment get(AddressLayout layout, long offset) { return MemorySegment.ofAddress(read(layout, offset)); }
    public MemorySegment getAtIndex(AddressLayout layout, long index) { return get(layout, offsetOf(layout, index)); }
    public void set(AddressLayout layout, long offset, MemorySegment value) { write(layout, offset, addressOf(value)); }
    public void setAtIndex(AddressLayout layout, long index, MemorySegment value) { set(layout, offsetOf(layout, index), value); }

    static long addressOf(MemorySegment segment) {
        if (!segment.isNative()) throw new IllegalArgumentException("Heap segment not allowed: " + segment);
        return segment.address();
    }

    public Optional<MemorySegment> asOverlappingSlice(MemorySegment other) {
        long from = Math.max(address(), other.address()), to = Math.min(address() + length, other.address() + other.byteSize());
        return base() == ((AbstractMemorySegmentImpl) other).base() && from < to ? Optional.of(asSlice(from - address(), to - from)) : Optional.empty();
    }

    public MemorySegment reinterpret(long size) { return reinterpret(size, scope, null); }
    public MemorySegment reinterpret(Arena arena, Consumer<MemorySegment> cleanup) { return reinterpret(length, arena, cleanup); }
    public MemorySegment reinterpret(long size, Arena arena, Consumer<MemorySegment> cleanup) { return reinterpret(size, (MemorySessionImpl) arena.scope(), cleanup); }

    private MemorySegment reinterpret(long size, MemorySessionImpl session, Consumer<MemorySegment> cleanup) {
        Restricted.warn("MemorySegment", "reinterpret");
        Compounds.requireNonNegative(size, "newSize");
        if (!isNative()) throw new UnsupportedOperationException("Not a native segment");
        long address = address();
        if (cleanup != null) session.onClose(() -> cleanup.accept(new NativeMemorySegmentImpl(address, size, false, MemorySessionImpl.GLOBAL)));
        return new NativeMemorySegmentImpl(address, size, readOnly, session);
    }

    public ByteBuffer asByteBuffer() {
        if (length > Integer.MAX_VALUE - 8) throw new IllegalStateException("Segment is too large to wrap as ByteBuffer. Size: " + length);
        if (!isNative() && !(base() instanceof byte[])) throw new UnsupportedOperationException("Not an address to an heap-allocated byte array");
        ByteBuffer buffer = isNative() ? SegmentBuffer.of(this, scope::check) : ByteBuffer.wrap((byte[]) base(), (int) address(), (int) length).slice();
        return readOnly ? buffer.asReadOnlyBuffer() : buffer;
    }
}
