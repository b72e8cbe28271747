package java.nio;

/** A buffer of wider values, which is either an array of them or a view of a ByteBuffer. */
abstract class TypedBuffer extends Buffer {
    final ByteBuffer bytes;
    private final String kind;

    /** Without bytes, it is an array. */
    TypedBuffer(String kind, int size, ByteBuffer bytes) {
        super(size);
        this.kind = kind;
        this.bytes = bytes;
    }

    public final boolean hasArray() { return bytes == null; }
    public ByteOrder order() { return bytes == null ? ByteOrder.nativeOrder() : bytes.order(); }
    public boolean isDirect() { return bytes != null && bytes.isDirect(); }

    final int checked(int index) { return checkRange(index, 1, end); }

    final String className() {
        if (bytes == null) return "java.nio.Heap" + kind + "Buffer";
        boolean big = bytes.order() == ByteOrder.BIG_ENDIAN;
        return isDirect() ? "java.nio.Direct" + kind + "Buffer" + (big ? "S" : "U") : "java.nio.ByteBufferAs" + kind + "Buffer" + (big ? "B" : "L");
    }
}
