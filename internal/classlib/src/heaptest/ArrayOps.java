package heaptest;

/** Bulk work on primitive arrays of any kind. */
public final class ArrayOps {
    private ArrayOps() {}

    /** A float or a double is given by its raw bits. */
    public static native void fill(Object array, int from, int to, long bits);

    public static native void sort(Object array, int from, int to);

    /** The offset of the first difference, or -1. */
    public static native int mismatch(Object a, int aFrom, Object b, int bFrom, int length);

    public static native int hashCode(Object array);
}
