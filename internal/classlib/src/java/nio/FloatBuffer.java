package java.nio;

public final class FloatBuffer extends TypedBuffer<FloatBuffer, float[]> {
    FloatBuffer(int capacity) { super(capacity); }

    FloatBuffer blank(int capacity) { return new FloatBuffer(capacity); }
    int width() { return 4; }
    long element(float[] array, int index) { return Float.floatToRawIntBits(array[index]); }
    void setElement(float[] array, int index, long bits) { array[index] = Float.intBitsToFloat((int) bits); }
    int compare(long a, long b) { return compareFloating(Float.intBitsToFloat((int) a), Float.intBitsToFloat((int) b)); }
    int hash(long bits) { return (int) Float.intBitsToFloat((int) bits); }

    public static FloatBuffer allocate(int capacity) { return wrap(new float[checkCapacity(capacity, false)]); }
    public static FloatBuffer wrap(float[] array) { return wrap(array, 0, array.length); }
    public static FloatBuffer wrap(float[] array, int from, int length) { return new FloatBuffer(array.length).over(array, from, length); }

    public float get() { return Float.intBitsToFloat((int) next()); }
    public float get(int index) { return Float.intBitsToFloat((int) checkedAt(index)); }
    public FloatBuffer put(float value) { return putNext(Float.floatToRawIntBits(value)); }
    public FloatBuffer put(int index, float value) { return checkedSet(index, Float.floatToRawIntBits(value)); }
    public FloatBuffer put(FloatBuffer source) { return transfer(source); }
}
