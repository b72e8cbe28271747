package java.lang.invoke;

import heaptest.VM;
import java.lang.foreign.MemorySegment;

/**
 * On a JVM a call takes the types that are written at it, and boxes nothing. For the handles of memory layouts, with up to
 * two open indices, overloads stand for that, and a cast to a primitive picks get$TYPE. Any other handle is a Variable.
 */
public abstract class VarHandle {
    protected long locate(MemorySegment segment, long base, int indices, long i, long j, boolean writes) { throw MethodHandle.mismatch(); }
    protected long integer(MemorySegment segment, long offset, Class<?> wanted) { throw MethodHandle.mismatch(); }
    protected double real(MemorySegment segment, long offset, Class<?> wanted) { throw MethodHandle.mismatch(); }
    protected Object boxed(MemorySegment segment, long offset) { throw MethodHandle.mismatch(); }
    protected void put(MemorySegment segment, long offset, Class<?> given, long value) { throw MethodHandle.mismatch(); }
    protected void put(MemorySegment segment, long offset, Class<?> given, double value) { throw MethodHandle.mismatch(); }
    protected void putBoxed(MemorySegment segment, long offset, Object value) { throw MethodHandle.mismatch(); }

    public abstract Class<?> varType();

    public java.util.List<Class<?>> coordinateTypes() { return variable().coordinateTypes(); }

    private Variable variable() {
        if (this instanceof Variable variable) return variable;
        throw VM.notSimulated("a layout's VarHandle in anything but get and set, with a segment, an offset and up to two indices");
    }

    public final Object get(Object... call) { return variable().update(call, 0, null); }
    public final void set(Object... call) { getAndSet(call); }
    public final Object getAndSet(Object... call) { return variable().update(call, 1, old -> variable().operand(call, 1)); }
    public final Object compareAndExchange(Object... call) { return variable().exchange(call); }
    public final boolean compareAndSet(Object... call) { return variable().same(compareAndExchange(call), variable().operand(call, 2)); }
    public final Object getAndAdd(Object... call) { return variable().combine(call, '+'); }
    public final Object getAndBitwiseOr(Object... call) { return variable().combine(call, '|'); }
    public final Object getAndBitwiseAnd(Object... call) { return variable().combine(call, '&'); }
    public final Object getAndBitwiseXor(Object... call) { return variable().combine(call, '^'); }

    // Every thread sees each store at once, so the modes are all alike.
    public final Object getVolatile(Object... call) { return get(call); }
    public final Object getAcquire(Object... call) { return get(call); }
    public final Object getOpaque(Object... call) { return get(call); }
    public final void setVolatile(Object... call) { set(call); }
    public final void setRelease(Object... call) { set(call); }
    public final void setOpaque(Object... call) { set(call); }
    public final Object compareAndExchangeAcquire(Object... call) { return compareAndExchange(call); }
    public final Object compareAndExchangeRelease(Object... call) { return compareAndExchange(call); }
    public final Object getAndSetAcquire(Object... call) { return getAndSet(call); }
    public final Object getAndSetRelease(Object... call) { return getAndSet(call); }
    public final Object getAndAddAcquire(Object... call) { return getAndAdd(call); }
    public final Object getAndAddRelease(Object... call) { return getAndAdd(call); }
    public final boolean weakCompareAndSet(Object... call) { return compareAndSet(call); }
    public final boolean weakCompareAndSetPlain(Object... call) { return compareAndSet(call); }
    public final boolean weakCompareAndSetAcquire(Object... call) { return compareAndSet(call); }
    public final boolean weakCompareAndSetRelease(Object... call) { return compareAndSet(call); }
    public static void fullFence() {}
    public static void acquireFence() {}
    public static void releaseFence() {}
    public static void loadLoadFence() {}
    public static void storeStoreFence() {}

    public final Object get(MemorySegment s, long base) { return boxed(s, locate(s, base, 0, 0, 0, false)); }
    public final boolean get$boolean(MemorySegment s, long base) { return integer(s, locate(s, base, 0, 0, 0, false), boolean.class) != 0; }
    public final byte get$byte(MemorySegment s, long base) { return (byte) integer(s, locate(s, base, 0, 0, 0, false), byte.class); }
    public final char get$char(MemorySegment s, long base) { return (char) integer(s, locate(s, base, 0, 0, 0, false), char.class); }
    public final short get$short(MemorySegment s, long base) { return (short) integer(s, locate(s, base, 0, 0, 0, false), short.class); }
    public final int get$int(MemorySegment s, long base) { return (int) integer(s, locate(s, base, 0, 0, 0, false), int.class); }
    public final long get$long(MemorySegment s, long base) { return integer(s, locate(s, base, 0, 0, 0, false), long.class); }
    public final float get$float(MemorySegment s, long base) { return (float) real(s, locate(s, base, 0, 0, 0, false), float.class); }
    public final double get$double(MemorySegment s, long base) { return real(s, locate(s, base, 0, 0, 0, false), double.class); }
    public final void set(MemorySegment s, long base, Object value) { putBoxed(s, locate(s, base, 0, 0, 0, true), value); }
    public final void set(MemorySegment s, long base, boolean value) { put(s, locate(s, base, 0, 0, 0, true), boolean.class, value ? 1 : 0); }
    public final void set(MemorySegment s, long base, byte value) { put(s, locate(s, base, 0, 0, 0, true), byte.class, value); }
    public final void set(MemorySegment s, long base, char value) { put(s, locate(s, base, 0, 0, 0, true), char.class, value); }
    public final void set(MemorySegment s, long base, short value) { put(s, locate(s, base, 0, 0, 0, true), short.class, value); }
    public final void set(MemorySegment s, long base, int value) { put(s, locate(s, base, 0, 0, 0, true), int.class, value); }
    public final void set(MemorySegment s, long base, long value) { put(s, locate(s, base, 0, 0, 0, true), long.class, value); }
    public final void set(MemorySegment s, long base, float value) { put(s, locate(s, base, 0, 0, 0, true), float.class, value); }
    public final void set(MemorySegment s, long base, double value) { put(s, locate(s, base, 0, 0, 0, true), double.class, value); }

    public final Object get(MemorySegment s, long base, long i) { return boxed(s, locate(s, base, 1, i, 0, false)); }
    public final boolean get$boolean(MemorySegment s, long base, long i) { return integer(s, locate(s, base, 1, i, 0, false), boolean.class) != 0; }
    public final byte get$byte(MemorySegment s, long base, long i) { return (byte) integer(s, locate(s, base, 1, i, 0, false), byte.class); }
    public final char get$char(MemorySegment s, long base, long i) { return (char) integer(s, locate(s, base, 1, i, 0, false), char.class); }
    public final short get$short(MemorySegment s, long base, long i) { return (short) integer(s, locate(s, base, 1, i, 0, false), short.class); }
    public final int get$int(MemorySegment s, long base, long i) { return (int) integer(s, locate(s, base, 1, i, 0, false), int.class); }
    public final long get$long(MemorySegment s, long base, long i) { return integer(s, locate(s, base, 1, i, 0, false), long.class); }
    public final float get$float(MemorySegment s, long base, long i) { return (float) real(s, locate(s, base, 1, i, 0, false), float.class); }
    public final double get$double(MemorySegment s, long base, long i) { return real(s, locate(s, base, 1, i, 0, false), double.class); }
    public final void set(MemorySegment s, long base, long i, Object value) { putBoxed(s, locate(s, base, 1, i, 0, true), value); }
    public final void set(MemorySegment s, long base, long i, boolean value) { put(s, locate(s, base, 1, i, 0, true), boolean.class, value ? 1 : 0); }
    public final void set(MemorySegment s, long base, long i, byte value) { put(s, locate(s, base, 1, i, 0, true), byte.class, value); }
    public final void set(MemorySegment s, long base, long i, char value) { put(s, locate(s, base, 1, i, 0, true), char.class, value); }
    public final void set(MemorySegment s, long base, long i, short value) { put(s, locate(s, base, 1, i, 0, true), short.class, value); }
    public final void set(MemorySegment s, long base, long i, int value) { put(s, locate(s, base, 1, i, 0, true), int.class, value); }
    public final void set(MemorySegment s, long base, long i, long value) { put(s, locate(s, base, 1, i, 0, true), long.class, value); }
    public final void set(MemorySegment s, long base, long i, float value) { put(s, locate(s, base, 1, i, 0, true), float.class, value); }
    public final void set(MemorySegment s, long base, long i, double value) { put(s, locate(s, base, 1, i, 0, true), double.class, value); }

    public final Object get(MemorySegment s, long base, long i, long j) { return boxed(s, locate(s, base, 2, i, j, false)); }
    public final boolean get$boolean(MemorySegment s, long base, long i, long j) { return integer(s, locate(s, base, 2, i, j, false), boolean.class) != 0; }
    public final byte get$byte(MemorySegment s, long base, long i, long j) { return (byte) integer(s, locate(s, base, 2, i, j, false), byte.class); }
    public final char get$char(MemorySegment s, long base, long i, long j) { return (char) integer(s, locate(s, base, 2, i, j, false), char.class); }
    public final short get$short(MemorySegment s, long base, long i, long j) { return (short) integer(s, locate(s, base, 2, i, j, false), short.class); }
    public final int get$int(MemorySegment s, long base, long i, long j) { return (int) integer(s, locate(s, base, 2, i, j, false), int.class); }
    public final long get$long(MemorySegment s, long base, long i, long j) { return integer(s, locate(s, base, 2, i, j, false), long.class); }
    public final float get$float(MemorySegment s, long base, long i, long j) { return (float) real(s, locate(s, base, 2, i, j, false), float.class); }
    public final double get$double(MemorySegment s, long base, long i, long j) { return real(s, locate(s, base, 2, i, j, false), double.class); }
    public final void set(MemorySegment s, long base, long i, long j, Object value) { putBoxed(s, locate(s, base, 2, i, j, true), value); }
    public final void set(MemorySegment s, long base, long i, long j, boolean value) { put(s, locate(s, base, 2, i, j, true), boolean.class, value ? 1 : 0); }
    public final void set(MemorySegment s, long base, long i, long j, byte value) { put(s, locate(s, base, 2, i, j, true), byte.class, value); }
    public final void set(MemorySegment s, long base, long i, long j, char value) { put(s, locate(s, base, 2, i, j, true), char.class, value); }
    public final void set(MemorySegment s, long base, long i, long j, short value) { put(s, locate(s, base, 2, i, j, true), short.class, value); }
    public final void set(MemorySegment s, long base, long i, long j, int value) { put(s, locate(s, base, 2, i, j, true), int.class, value); }
    public final void set(MemorySegment s, long base, long i, long j, long value) { put(s, locate(s, base, 2, i, j, true), long.class, value); }
    public final void set(MemorySegment s, long base, long i, long j, float value) { put(s, locate(s, base, 2, i, j, true), float.class, value); }
    public final void set(MemorySegment s, long base, long i, long j, double value) { put(s, locate(s, base, 2, i, j, true), double.class, value); }
}
