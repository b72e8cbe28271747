package java.nio;

public final class ShortBuffer extends TypedBuffer<ShortBuffer, short[]> {
    ShortBuffer(int capacity) { super(capacity); }

    ShortBuffer blank(int capacity) { return new ShortBuffer(capacity); }
    int width() { return 2; }
    long element(short[] array, int index) { return array[index]; }
    void setElement(short[] array, int index, long bits) { array[index] = (short) bits; }

    public static ShortBuffer allocate(int capacity) { return wrap(new short[checkCapacity(capacity, false)]); }
    public static ShortBuffer wrap(short[] array) { return wrap(array, 0, array.length); }
    public static ShortBuffer wrap(short[] array, int from, int length) { return new ShortBuffer(array.length).over(array, from, length); }

    public short get() { return (short) next(); }
    public short get(int index) { return (short) checkedAt(index); }
    public ShortBuffer put(short value) { return putNext(value); }
    public ShortBuffer put(int index, short value) { return checkedSet(index, value); }
    public ShortBuffer put(ShortBuffer source) { return transfer(source); }
}
