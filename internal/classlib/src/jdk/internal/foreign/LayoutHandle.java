package jdk.internal.foreign;

import heaptest.VM;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.VarHandle;
import java.util.Objects;

/** Reaches one value inside a layout, wherever that layout lies in a segment. */
public final class LayoutHandle extends VarHandle {
    private final MemoryLayout root;
    private final ValueLayouts.Value value;
    private final long offset;
    private final long[] strides, counts;
    /** The first index then steps over whole copies of the root. */
    private final boolean inArray;

    LayoutHandle(MemoryLayout root, ValueLayouts.Value value, long offset, long[] strides, long[] counts, boolean inArray) {
        this.root = root;
        this.value = value;
        this.offset = offset;
        this.strides = strides;
        this.counts = counts;
        this.inArray = inArray;
    }

    public Class<?> varType() { return value.carrier(); }

    protected long locate(MemorySegment segment, long base, int indices, long i, long j, boolean writes) {
        if (indices != strides.length + (inArray ? 1 : 0)) throw mismatch();
        if (inArray) {
            base = root.scale(base, i);
            i = j;
        }
        long at = offset;
        for (int n = 0; n < strides.length; n++) at += Objects.checkIndex(n == 0 ? i : j, counts[n]) * strides[n];
        ((AbstractMemorySegmentImpl) segment).checkHolds(root, base, writes);
        return base + at;
    }

    private static Error mismatch() { return VM.notSimulated("a VarHandle's call whose types do not fit it, which is an exception on a JVM"); }

    private static int rank(Class<?> type) {
        return type == byte.class ? 1 : type == short.class || type == char.class ? 2 : type == int.class ? 3
            : type == long.class ? 4 : type == float.class ? 5 : type == double.class ? 6 : 0;
    }

    private static void requireWidening(Class<?> from, Class<?> to) {
        if (from != to && (rank(from) == 0 || rank(from) >= rank(to) || to == char.class)) throw mismatch();
    }

    private long bits(MemorySegment segment, long at) { return ((AbstractMemorySegmentImpl) segment).readPart(value, at); }

    private void store(MemorySegment segment, long at, long bits) { ((AbstractMemorySegmentImpl) segment).writePart(value, at, bits); }

    protected long integer(MemorySegment segment, long at, Class<?> wanted) {
        requireWidening(varType(), wanted);
        long unused = 64 - 8 * value.byteSize;
        return varType() == char.class ? bits(segment, at) : bits(segment, at) << unused >> unused;
    }

    protected double real(MemorySegment segment, long at, Class<?> wanted) {
        requireWidening(varType(), wanted);
        if (varType() == double.class) return Double.longBitsToDouble(bits(segment, at));
        if (varType() == float.class) return Float.intBitsToFloat((int) bits(segment, at));
        long whole = integer(segment, at, long.class);
        return wanted == float.class ? (double) (float) whole : (double) whole;
    }

    protected Object boxed(MemorySegment segment, long at) {
        Class<?> type = varType();
        if (type == MemorySegment.class) return MemorySegment.ofAddress(bits(segment, at));
        if (type == double.class) return real(segment, at, type);
        if (type == float.class) return (float) real(segment, at, type);
        long whole = integer(segment, at, type);
        if (type == boolean.class) return whole != 0;
        if (type == byte.class) return (byte) whole;
        if (type == char.class) return (char) whole;
        if (type == short.class) return (short) whole;
        if (type == int.class) return (int) whole;
        return whole;
    }

    protected void put(MemorySegment segment, long at, Class<?> given, long whole) {
        requireWidening(given, varType());
        if (varType() == double.class) store(segment, at, Double.doubleToRawLongBits(whole));
        else store(segment, at, varType() == float.class ? Float.floatToRawIntBits(whole) : whole);
    }

    protected void put(MemorySegment segment, long at, Class<?> given, double real) {
        requireWidening(given, varType());
        store(segment, at, varType() == float.class ? Float.floatToRawIntBits((float) real) : Double.doubleToRawLongBits(real));
    }

    protected void putBoxed(MemorySegment segment, long at, Object box) {
        switch (box) {
            case MemorySegment target when varType() == MemorySegment.class -> store(segment, at, AbstractMemorySegmentImpl.addressOf(target));
            case Boolean flag -> put(segment, at, boolean.class, flag ? 1 : 0);
            case Byte number -> put(segment, at, byte.class, number.longValue());
            case Character letter -> put(segment, at, char.class, letter.charValue());
            case Short number -> put(segment, at, short.class, number.longValue());
            case Integer number -> put(segment, at, int.class, number.longValue());
            case Long number -> put(segment, at, long.class, number.longValue());
            case Float number -> put(segment, at, float.class, number.doubleValue());
            case Double number -> put(segment, at, double.class, number.doubleValue());
            default -> throw mismatch();
        }
    }
}
