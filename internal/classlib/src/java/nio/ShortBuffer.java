package java.nio;

public final class ShortBuffer extends TypedBuffer {
    private short[] values;

    ShortBuffer(int size, ByteBuffer bytes) { super("Short", size, bytes); }

    public static ShortBuffer allocate(int capacity) { return wrap(new short[ByteBuffer.checkCapacity(capacity, false)]); }

    public static ShortBuffer wrap(short[] array) {
        ShortBuffer buffer = new ShortBuffer(array.length, null);
        buffer.values = array;
        return buffer;
    }

    public ShortBuffer put(int index, short value) {
        if (bytes == null) values[checked(index)] = value;
        else bytes.putShort(checked(index) * 2, value);
        return this;
    }

    public short get(int index) { return bytes == null ? values[checked(index)] : bytes.getShort(checked(index) * 2); }
    public short get() { return get(advance(1, false)); }
    public ShortBuffer put(short value) { return put(advance(1, true), value); }
    public ShortBuffer clear() { return (ShortBuffer) super.clear(); }
    public ShortBuffer flip() { return (ShortBuffer) super.flip(); }
    public ShortBuffer rewind() { return (ShortBuffer) super.rewind(); }

    public ShortBuffer position(int position) { return (ShortBuffer) super.position(position); }
    public ShortBuffer limit(int limit) { return (ShortBuffer) super.limit(limit); }
    public ShortBuffer put(short[] source) { return put(source, 0, source.length); }
    public ShortBuffer get(short[] target) { return get(target, 0, target.length); }

    public ShortBuffer put(short[] source, int offset, int length) {
        checkRange(offset, length, source.length);
        for (int i = 0, start = advance(length, true); i < length; i++) put(start + i, source[offset + i]);
        return this;
    }

    public ShortBuffer get(short[] target, int offset, int length) {
        checkRange(offset, length, target.length);
        for (int i = 0, start = advance(length, false); i < length; i++) target[offset + i] = get(start + i);
        return this;
    }

    public short[] array() {
        if (values == null) throw new UnsupportedOperationException();
        return values;
    }
}
