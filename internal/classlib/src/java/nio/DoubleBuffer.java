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
}
