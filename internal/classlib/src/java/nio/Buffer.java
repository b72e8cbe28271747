package java.nio;

public abstract class Buffer {
    int cursor, end, marked = -1;
    final int size;

    Buffer(int size) { this.size = end = size; }

    public final int capacity() { return size; }
    public final int position() { return cursor; }
    public final int limit() { return end; }
    public final int remaining() { return end - cursor; }
    public final boolean hasRemaining() { return cursor < end; }
    public abstract boolean isDirect();
}
