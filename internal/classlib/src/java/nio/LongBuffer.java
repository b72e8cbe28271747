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

    public LongBuffer position(int position) { return (LongBuffer) super.position(position); }
    public LongBuffer limit(int limit) { return (LongBuffer) super.limit(limit); }
    public LongBuffer put(long[] source) { return put(source, 0, source.length); }
    public LongBuffer get(long[] target) { return get(target, 0, target.length); }

    public LongBuffer put(long[] source, int offset, int length) {
        checkRange(offset, length, source.length);
        for (int i = 0, start = advance(length, true); i < length; i++) put(start + i, source[offset + i]);
        return this;
    }

    public LongBuffer get(long[] target, int offset, int length) {
        checkRange(offset, length, target.length);
        for (int i = 0, start = advance(length, false); i < length; i++) target[offset + i] = get(start + i);
        return this;
    }

    public long[] array() {
        if (values == null) throw new UnsupportedOperationException();
        return values;
    }
}
