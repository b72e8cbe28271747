package java.nio;

public final class LongBuffer extends TypedBuffer {
    private long[] values;

    LongBuffer(int size, ByteBuffer bytes) { super("Long", size, bytes); }

    public static LongBuffer allocate(int capacity) { return wrap(new long[ByteBuffer.checkCapacity(capacity, false)]); }

    public static LongBuffer wrap(long[] array) {
        LongBuffer buffer = new LongBuffer(array.length, null);
        buffer.values = array;
        return buffer;
    }

    public LongBuffer put(int index, long value) {
        if (bytes == null) values[checked(index)] = value;
        else bytes.putLong(checked(index) * 8, value);
        return this;
    }

    public long get(int index) { return bytes == null ? values[checked(index)] : bytes.getLong(checked(index) * 8); }
    public long get() { return get(advance(1, false)); }
    public LongBuffer put(long value) { return put(advance(1, true), value); }
    public LongBuffer clear() { return (LongBuffer) super.clear(); }
    public LongBuffer flip() { return (LongBuffer) super.flip(); }
    public LongBuffer rewind() { return (LongBuffer) super.rewind(); }
}
