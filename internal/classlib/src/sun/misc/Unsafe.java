package sun.misc;

import heaptest.NativeMemory;
import heaptest.Reflection;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import sun.nio.ch.DirectBuffer;

/** Only the methods on native memory: those that take an object and an offset are not simulated. */
public final class Unsafe {
    private static final Unsafe theUnsafe = new Unsafe();

    private Unsafe() {}

    public static Unsafe getUnsafe() { throw new SecurityException("Unsafe"); }

    private static long checked(long size) {
        if (size < 0) throw new IllegalArgumentException();
        return size;
    }

    public long allocateMemory(long size) { return checked(size) == 0 ? 0 : NativeMemory.allocateOrThrow(size); }

    public long reallocateMemory(long address, long size) {
        long moved = allocateMemory(size);
        if (address != 0) copyMemory(address, moved, Math.min(size, NativeMemory.size(address)));
        freeMemory(address);
        return moved;
    }

    public void freeMemory(long address) { if (address != 0) NativeMemory.free(address); }
    public void setMemory(long address, long length, byte value) { if (checked(length) > 0) NativeMemory.fill(address, length, value); }
    public void copyMemory(long from, long to, long length) { NativeMemory.copy(from, to, checked(length)); }
    public int addressSize() { return 8; }
    public int arrayBaseOffset(Class<?> type) { return (int) NativeMemory.arrayLayout(type)[0]; }
    public int arrayIndexScale(Class<?> type) { return (int) NativeMemory.arrayLayout(type)[1]; }
    public int pageSize() { return 4096; }

    public byte getByte(long address) { return (byte) NativeMemory.load(address, 1); }
    public char getChar(long address) { return (char) NativeMemory.load(address, 2); }
    public short getShort(long address) { return (short) NativeMemory.load(address, 2); }
    public int getInt(long address) { return (int) NativeMemory.load(address, 4); }
    public long getLong(long address) { return NativeMemory.load(address, 8); }
    public long getAddress(long address) { return getLong(address); }
    public float getFloat(long address) { return Float.intBitsToFloat(getInt(address)); }
    public double getDouble(long address) { return Double.longBitsToDouble(getLong(address)); }
    public void putByte(long address, byte value) { NativeMemory.store(address, 1, value); }
    public void putChar(long address, char value) { NativeMemory.store(address, 2, value); }
    public void putShort(long address, short value) { NativeMemory.store(address, 2, value); }
    public void putInt(long address, int value) { NativeMemory.store(address, 4, value); }
    public void putLong(long address, long value) { NativeMemory.store(address, 8, value); }
    public void putAddress(long address, long value) { putLong(address, value); }
    public void putFloat(long address, float value) { putInt(address, Float.floatToRawIntBits(value)); }
    public void putDouble(long address, double value) { putLong(address, Double.doubleToRawLongBits(value)); }

    public Object allocateInstance(Class<?> type) throws InstantiationException {
        if (Modifier.isAbstract(type.getModifiers())) throw new InstantiationException(type.getName());
        return Reflection.allocate(type, false);
    }

    public void invokeCleaner(ByteBuffer buffer) {
        if (!(buffer instanceof DirectBuffer direct)) throw new IllegalArgumentException("buffer is non-direct");
        if (direct.cleaner() == null) throw new IllegalArgumentException("duplicate or slice");
        direct.cleaner().clean();
    }

    public long objectFieldOffset(java.lang.reflect.Field field) {
        if (Modifier.isStatic(field.getModifiers())) throw new IllegalArgumentException();
        if (field.getDeclaringClass().isRecord()) throw new UnsupportedOperationException("can't get field offset on a record class: " + field);
        return Reflection.offsetOf(field);
    }
}
