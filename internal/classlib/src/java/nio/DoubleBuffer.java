package java.nio;

public final class DoubleBuffer extends TypedBuffer<DoubleBuffer, double[]> {
    DoubleBuffer(int capacity) { super(capacity); }

    DoubleBuffer blank(int capacity) { return new DoubleBuffer(capacity); }
    int width() { return 8; }
    long element(double[] array, int index) { return Double.doubleToRawLongBits(array[index]); }
    void setElement(double[] array, int index, long bits) { array[index] = Double.longBitsToDouble(bits); }
    int compare(long a, long b) { return compareFloating(Double.longBitsToDouble(a), Double.longBitsToDouble(b)); }
    int hash(long bits) { return (int) Double.longBitsToDouble(bits); }

    public static DoubleBuffer allocate(int capacity) { return wrap(new double[checkCapacity(capacity, false)]); }
    public static DoubleBuffer wrap(double[] array) { return wrap(array, 0, array.length); }
    public static DoubleBuffer wrap(double[] array, int from, int length) { return new DoubleBuffer(array.length).over(array, from, length); }

    public double get() { return Double.longBitsToDouble(next()); }
    public double get(int index) { return Double.longBitsToDouble(checkedAt(index)); }
    public DoubleBuffer put(double value) { return putNext(Double.doubleToRawLongBits(value)); }
    public DoubleBuffer put(int index, double value) { return checkedSet(index, Double.doubleToRawLongBits(value)); }
    public DoubleBuffer put(DoubleBuffer source) { return transfer(source); }
}
