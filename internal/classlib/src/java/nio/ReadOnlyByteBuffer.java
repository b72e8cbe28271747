package java.nio;

final class ReadOnlyByteBuffer extends ByteBuffer {
    private final ByteBuffer inner;

    ReadOnlyByteBuffer(ByteBuffer inner) {
        super(inner.size);
        this.inner = inner;
    }

    public boolean isDirect() { return inner.isDirect(); }
    public boolean isReadOnly() { return true; }

    String className() { return inner.isReadOnly() ? inner.className() : inner.className() + "R"; }
    ByteBuffer view(int from, int length) { return new ReadOnlyByteBuffer(inner.view(from, length)); }
    long load(int index, int width) { return inner.load(index, width); }
    void read(int index, byte[] target, int offset, int length) { inner.read(index, target, offset, length); }
    void store(int index, int width, long bits) { throw new ReadOnlyBufferException(); }
    void write(int index, byte[] source, int offset, int length) { throw new ReadOnlyBufferException(); }
}
