package java.nio;

public final class FloatBuffer extends TypedBuffer {
    private float[] values;

    FloatBuffer(int size, ByteBuffer bytes) { super("Float", size, bytes); }

    public static FloatBuffer allocate(int capacity) { return wrap(new float[ByteBuffer.checkCapacity(capacity, false)]); }

    public static FloatBuffer wrap(float[] array) {
        FloatBuffer buffer = new FloatBuffer(array.length, null);
        buffer.values = array;
        return buffer;
    }

    public FloatBuffer put(int index, float value) {
        if (bytes == null) values[checked(index)] = value;
        else bytes.putFloat(checked(index) * 4, value);
        return this;
    }

    public float get(int index) { return bytes == null ? values[checked(index)] : bytes.getFloat(checked(index) * 4); }
    public float get() { return get(advance(1, false)); }
    public FloatBuffer put(float value) { return put(advance(1, true), value); }
    public FloatBuffer clear() { return (FloatBuffer) super.clear(); }
    public FloatBuffer flip() { return (FloatBuffer) super.flip(); }
    public FloatBuffer rewind() { return (FloatBuffer) super.rewind(); }

    public FloatBuffer position(int position) { return (FloatBuffer) super.position(position); }
    public FloatBuffer limit(int limit) { return (FloatBuffer) super.limit(limit); }
    public FloatBuffer put(float[] source) { return put(source, 0, source.length); }
    public FloatBuffer get(float[] target) { return get(target, 0, target.length); }

    public FloatBuffer put(float[] source, int offset, int length) {
        checkRange(offset, length, source.length);
        for (int i = 0, start = advance(length, true); i < length; i++) put(start + i, source[offset + i]);
        return this;
    }

    public FloatBuffer get(float[] target, int offset, int length) {
        checkRange(offset, length, target.length);
        for (int i = 0, start = advance(length, false); i < length; i++) target[offset + i] = get(start + i);
        return this;
    }

    public float[] array() {
        if (values == null) throw new UnsupportedOperationException();
        return values;
    }
}
