package java.nio;

public final class LongBuffer extends TypedBuffer<LongBuffer, long[]> {
    LongBuffer(int capacity) { super(capacity); }

    LongBuffer blank(int capacity) { return new LongBuffer(capacity); }
    int width() { return 8; }
    long element(long[] array, int index) { return array[index]; }
    void setElement(long[] array, int index, long bits) { array[index] = bits; }

    public static LongBuffer allocate(int capacity) { return wrap(new long[checkCapacity(capacity, false)]); }
    public static LongBuffer wrap(long[] array) { return wrap(array, 0, array.length); }
    public static LongBuffer wrap(long[] array, int from, int length) { return new LongBuffer(array.length).over(array, from, length); }

    public long get() { return next(); }
    public long get(int index) { return checkedAt(index); }
    public LongBuffer put(long value) { return putNext(value); }
    public LongBuffer put(int index, long value) { return checkedSet(index, value); }
    public LongBuffer put(LongBuffer source) { return transfer(source); }
}
