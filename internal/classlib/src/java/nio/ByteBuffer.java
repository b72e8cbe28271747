package java.nio;

public abstract class ByteBuffer extends TypedBuffer<ByteBuffer, byte[]> {
    ByteBuffer(int capacity) { super(capacity); }

    // These trust their indices. Values are little-endian.

    abstract long load(int index, int width);
    abstract void store(int index, int width, long bits);

    final int width() { return 1; }
    final long element(byte[] array, int index) { return array[index]; }
    final void setElement(byte[] array, int index, long bits) { array[index] = (byte) bits; }
    final long at(int index) { return (byte) load(index, 1); }
    final void set(int index, long bits) { store(index, 1, bits); }

    public static ByteBuffer allocate(int capacity) { return wrap(new byte[checkCapacity(capacity, false)]); }
    public static ByteBuffer allocateDirect(int capacity) { return new DirectByteBuffer(checkCapacity(capacity, true)); }
    public static ByteBuffer wrap(byte[] array) { return wrap(array, 0, array.length); }
    public static ByteBuffer wrap(byte[] array, int from, int length) { return new HeapByteBuffer(array.length).over(array, from, length); }

    public ByteBuffer put(ByteBuffer source) { return transfer(source); }
    public final ByteOrder order() { return bigEndian ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN; }

    public final ByteBuffer order(ByteOrder order) {
        bigEndian = order == ByteOrder.BIG_ENDIAN;
        return this;
    }

    final long valueAt(int index, int width, boolean big) {
        long bits = load(index, width);
        return (big && width > 1 ? Long.reverseBytes(bits) : bits << 64 - 8 * width) >> 64 - 8 * width;
    }

    final void setValue(int index, int width, boolean big, long bits) { store(index, width, big && width > 1 ? Long.reverseBytes(bits) >>> 64 - 8 * width : bits); }

    private long checkedValue(int index, int width) { return valueAt(checkRange(index, width, limit), width, bigEndian); }
    private long nextValue(int width) { return valueAt(advance(width, false), width, bigEndian); }
    private ByteBuffer append(int width, long bits) { return putAt(advance(width, true), width, bits); }

    private ByteBuffer putAt(int index, int width, long bits) {
        checkWritable();
        setValue(checkRange(index, width, limit), width, bigEndian, bits);
        return this;
    }

    public byte get() { return (byte) nextValue(1); }
    public char getChar() { return (char) nextValue(2); }
    public short getShort() { return (short) nextValue(2); }
    public int getInt() { return (int) nextValue(4); }
    public long getLong() { return nextValue(8); }
    public float getFloat() { return Float.intBitsToFloat(getInt()); }
    public double getDouble() { return Double.longBitsToDouble(getLong()); }
    public byte get(int index) { return (byte) checkedValue(index, 1); }
    public char getChar(int index) { return (char) checkedValue(index, 2); }
    public short getShort(int index) { return (short) checkedValue(index, 2); }
    public int getInt(int index) { return (int) checkedValue(index, 4); }
    public long getLong(int index) { return checkedValue(index, 8); }
    public float getFloat(int index) { return Float.intBitsToFloat(getInt(index)); }
    public double getDouble(int index) { return Double.longBitsToDouble(getLong(index)); }
    public ByteBuffer put(byte value) { return append(1, value); }
    public ByteBuffer putChar(char value) { return append(2, value); }
    public ByteBuffer putShort(short value) { return append(2, value); }
    public ByteBuffer putInt(int value) { return append(4, value); }
    public ByteBuffer putLong(long value) { return append(8, value); }
    public ByteBuffer putFloat(float value) { return putInt(Float.floatToRawIntBits(value)); }
    public ByteBuffer putDouble(double value) { return putLong(Double.doubleToRawLongBits(value)); }
    public ByteBuffer put(int index, byte value) { return putAt(index, 1, value); }
    public ByteBuffer putChar(int index, char value) { return putAt(index, 2, value); }
    public ByteBuffer putShort(int index, short value) { return putAt(index, 2, value); }
    public ByteBuffer putInt(int index, int value) { return putAt(index, 4, value); }
    public ByteBuffer putLong(int index, long value) { return putAt(index, 8, value); }
    public ByteBuffer putFloat(int index, float value) { return putInt(index, Float.floatToRawIntBits(value)); }
    public ByteBuffer putDouble(int index, double value) { return putLong(index, Double.doubleToRawLongBits(value)); }

    private <B extends TypedBuffer<B, ?>> B viewedBy(B view) {
        view.hb = this;
        view.offset = position;
        view.bigEndian = bigEndian;
        view.isReadOnly = isReadOnly;
        return view;
    }

    public CharBuffer asCharBuffer() { return viewedBy(new CharBuffer(remaining() / 2)); }
    public ShortBuffer asShortBuffer() { return viewedBy(new ShortBuffer(remaining() / 2)); }
    public IntBuffer asIntBuffer() { return viewedBy(new IntBuffer(remaining() / 4)); }
    public LongBuffer asLongBuffer() { return viewedBy(new LongBuffer(remaining() / 8)); }
    public FloatBuffer asFloatBuffer() { return viewedBy(new FloatBuffer(remaining() / 4)); }
    public DoubleBuffer asDoubleBuffer() { return viewedBy(new DoubleBuffer(remaining() / 8)); }
}
