package java.nio;

public final class IntBuffer extends TypedBuffer<IntBuffer, int[]> {
    IntBuffer(int capacity) { super(capacity); }

    IntBuffer blank(int capacity) { return new IntBuffer(capacity); }
    int width() { return 4; }
    long element(int[] array, int index) { return array[index]; }
    void setElement(int[] array, int index, long bits) { array[index] = (int) bits; }

    public static IntBuffer allocate(int capacity) { return wrap(new int[checkCapacity(capacity, false)]); }
    public static IntBuffer wrap(int[] array) { return wrap(array, 0, array.length); }
    public static IntBuffer wrap(int[] array, int from, int length) { return new IntBuffer(array.length).over(array, from, length); }

    public int get() { return (int) next(); }
    public int get(int index) { return (int) checkedAt(index); }
    public IntBuffer put(int value) { return putNext(value); }
    public IntBuffer put(int index, int value) { return checkedSet(index, value); }
    public IntBuffer put(IntBuffer source) { return transfer(source); }
}
