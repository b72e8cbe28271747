package java.nio;

public final class DoubleBuffer extends TypedBuffer {
    private double[] values;

    DoubleBuffer(int size, ByteBuffer bytes) { super("Double", size, bytes); }

    public static DoubleBuffer allocate(int capacity) { return wrap(new double[ByteBuffer.checkCapacity(capacity, false)]); }

    public static DoubleBuffer wrap(double[] array) {
        DoubleBuffer buffer = new DoubleBuffer(array.length, null);
        buffer.values = array;
        return buffer;
    }

    public DoubleBuffer put(int index, double value) {
        if (bytes == null) values[checked(index)] = value;
        else bytes.putDouble(checked(index) * 8, value);
        return this;
    }

    public double get(int index) { return bytes == null ? values[checked(index)] : bytes.getDouble(checked(index) * 8); }
    public double get() { return get(advance(1, false)); }
    public DoubleBuffer put(double value) { return put(advance(1, true), value); }
    public DoubleBuffer clear() { return (DoubleBuffer) super.clear(); }
    public DoubleBuffer flip() { return (DoubleBuffer) super.flip(); }
    public DoubleBuffer rewind() { return (DoubleBuffer) super.rewind(); }

    public DoubleBuffer position(int position) { return (DoubleBuffer) super.position(position); }
    public DoubleBuffer limit(int limit) { return (DoubleBuffer) super.limit(limit); }
    public DoubleBuffer put(double[] source) { return put(source, 0, source.length); }
    public DoubleBuffer get(double[] target) { return get(target, 0, target.length); }

    public DoubleBuffer put(double[] source, int offset, int length) {
        checkRange(offset, length, source.length);
        for (int i = 0, start = advance(length, true); i < length; i++) put(start + i, source[offset + i]);
        return this;
    }

    public DoubleBuffer get(double[] target, int offset, int length) {
        checkRange(offset, length, target.length);
        for (int i = 0, start = advance(length, false); i < length; i++) target[offset + i] = get(start + i);
        return this;
    }

    public double[] array() {
        if (values == null) throw new UnsupportedOperationException();
        return values;
    }
}
