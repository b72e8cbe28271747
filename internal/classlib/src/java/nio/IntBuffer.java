package java.nio;

public final class IntBuffer extends TypedBuffer {
    private int[] values;

    IntBuffer(int size, ByteBuffer bytes) { super("Int", size, bytes); }

    public static IntBuffer allocate(int capacity) { return wrap(new int[ByteBuffer.checkCapacity(capacity, false)]); }

    public static IntBuffer wrap(int[] array) {
        IntBuffer buffer = new IntBuffer(array.length, null);
        buffer.values = array;
        return buffer;
    }

    public IntBuffer put(int index, int value) {
        if (bytes == null) values[checked(index)] = value;
        else bytes.putInt(checked(index) * 4, value);
        return this;
    }

    public int get(int index) { return bytes == null ? values[checked(index)] : bytes.getInt(checked(index) * 4); }
    public int get() { return get(advance(1, false)); }
    public IntBuffer put(int value) { return put(advance(1, true), value); }
    public IntBuffer clear() { return (IntBuffer) super.clear(); }
    public IntBuffer flip() { return (IntBuffer) super.flip(); }
    public IntBuffer rewind() { return (IntBuffer) super.rewind(); }

    public IntBuffer position(int position) { return (IntBuffer) super.position(position); }
    public IntBuffer limit(int limit) { return (IntBuffer) super.limit(limit); }
    public IntBuffer put(int[] source) { return put(source, 0, source.length); }
    public IntBuffer get(int[] target) { return get(target, 0, target.length); }

    public IntBuffer put(int[] source, int offset, int length) {
        checkRange(offset, length, source.length);
        for (int i = 0, start = advance(length, true); i < length; i++) put(start + i, source[offset + i]);
        return this;
    }

    public IntBuffer get(int[] target, int offset, int length) {
        checkRange(offset, length, target.length);
        for (int i = 0, start = advance(length, false); i < length; i++) target[offset + i] = get(start + i);
        return this;
    }

    public int[] array() {
        if (values == null) throw new UnsupportedOperationException();
        return values;
    }
}
