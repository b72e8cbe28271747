package java.nio;

public abstract class Buffer {
    int mark = -1, position, limit;
    final int capacity;
    /** Where a direct buffer starts. */
    long address;
    //#if Library.BufferSegments
    private Object segment; // only takes its room
    //#endif

    Buffer(int capacity) { this.capacity = limit = capacity; }

    public final int capacity() { return capacity; }
    public final int position() { return position; }
    public final int limit() { return limit; }
    public final int remaining() { return limit - position; }
    public final boolean hasRemaining() { return position < limit; }
    public abstract boolean isDirect();
    public abstract boolean isReadOnly();
    public abstract boolean hasArray();
    public abstract Object array();
    public abstract int arrayOffset();

    static int checkRange(int from, int length, int limit) {
        if (from < 0 || length < 0 || length > limit - from) throw new IndexOutOfBoundsException();
        return from;
    }

    private static int within(String name, int value, String bound, int most) {
        if (value >= 0 && value <= most) return value;
        //#if Library.BufferBoundsMessages
        if (value < 0) throw new IllegalArgumentException(name + " < 0: (" + value + " < 0)");
        throw new IllegalArgumentException(name + " > " + bound + ": (" + value + " > " + most + ")");
        //#else
        throw new IllegalArgumentException();
        //#endif
    }

    final Buffer window(int from, int to) {
        position = from;
        limit = to;
        mark = -1;
        return this;
    }

    public Buffer clear() { return window(0, capacity); }
    public Buffer flip() { return window(0, position); }
    public Buffer rewind() { return window(0, limit); }

    public Buffer position(int to) {
        position = within("newPosition", to, "limit", limit);
        if (mark > to) mark = -1;
        return this;
    }

    public Buffer limit(int to) {
        limit = within("newLimit", to, "capacity", capacity);
        return position(Math.min(position, to));
    }

    public Buffer mark() {
        mark = position;
        return this;
    }

    public Buffer reset() {
        if (mark < 0) throw new InvalidMarkException();
        return position(mark);
    }
}
