package jdk.internal.foreign;

import java.lang.foreign.MemorySegment;
import java.lang.reflect.Array;
import java.nio.Buffer;
import java.util.Optional;
import sun.nio.ch.DirectBuffer;

/** A view of a primitive array as bytes. */
public final class HeapMemorySegmentImpl extends AbstractMemorySegmentImpl {
    private final long offset;
    private final Object base;

    private HeapMemorySegmentImpl(Object base, long offset, long length, boolean readOnly) {
        super(length, readOnly, MemorySessionImpl.GLOBAL);
        this.base = base;
        this.offset = offset;
    }

    public static MemorySegment of(Object array) { return new HeapMemorySegmentImpl(array, 0, (long) Array.getLength(array) * widthOf(array), false); }

    /** What remains of a buffer. */
    public static MemorySegment ofBuffer(Buffer buffer) {
        if (buffer instanceof DirectBuffer direct) {
            return NativeMemorySegmentImpl.of(buffer, direct.address() + buffer.position(), buffer.remaining(), buffer.isReadOnly());
        }
        if (!buffer.hasArray()) throw heaptest.VM.notSimulated("a MemorySegment of a read-only buffer, or of a view of one");
        long width = widthOf(buffer.array());
        return new HeapMemorySegmentImpl(buffer.array(), width * (buffer.arrayOffset() + buffer.position()), width * buffer.remaining(), false);
    }

    static int widthOf(Object array) {
        if (array instanceof byte[]) return 1;
        if (array instanceof char[]) return 2;
        if (array instanceof short[]) return 2;
        if (array instanceof int[]) return 4;
        if (array instanceof long[]) return 8;
        if (array instanceof float[]) return 4;
        if (array instanceof double[]) return 8;
        throw new IllegalArgumentException("Not a supported array class: " + array.getClass().getSimpleName());
    }

    static long bitsAt(Object array, int index) {
        if (array instanceof byte[] values) return values[index];
        if (array instanceof char[] values) return values[index];
        if (array instanceof short[] values) return values[index];
        if (array instanceof int[] values) return values[index];
        if (array instanceof long[] values) return values[index];
        if (array instanceof float[] values) return Float.floatToRawIntBits(values[index]);
        return Double.doubleToRawLongBits(((double[]) array)[index]);
    }

    static void setBits(Object array, int index, long bits) {
        if (array instanceof byte[] values) values[index] = (byte) bits;
        else if (array instanceof char[] values) values[index] = (char) bits;
        else if (array instanceof short[] values) values[index] = (short) bits;
        else if (array instanceof int[] values) values[index] = (int) bits;
        else if (array instanceof long[] values) values[index] = bits;
        else if (array instanceof float[] values) values[index] = Float.intBitsToFloat((int) bits);
        else if (array instanceof double[] values) values[index] = Double.longBitsToDouble(bits);
    }

    public long address() { return offset; }
    public boolean isNative() { return false; }
    public Optional<Object> heapBase() { return readOnly ? Optional.empty() : Optional.of(base); }
    public long maxByteAlignment() { return Long.lowestOneBit(offset | widthOf(base)); }

    AbstractMemorySegmentImpl part(long from, long length, boolean readOnly) { return new HeapMemorySegmentImpl(base, offset + from, length, readOnly); }
    Object base() { return base; }
    int baseAlignment() { return widthOf(base); }
    void fillWith(byte value) { for (long i = 0; i < length; i++) store(i, 1, value); }

    long load(long from, int width) {
        int each = widthOf(base);
        long bits = 0;
        for (long at = offset + from + width - 1; at >= offset + from; at--) bits = bits << 8 | bitsAt(base, (int) (at / each)) >> 8 * (at % each) & 0xff;
        return bits;
    }

    void store(long from, int width, long bits) {
        int each = widthOf(base);
        for (long at = offset + from; at < offset + from + width; at++, bits >>= 8) {
            long shift = 8 * (at % each);
            setBits(base, (int) (at / each), bitsAt(base, (int) (at / each)) & ~(0xffL << shift) | (bits & 0xff) << shift);
        }
    }
}
