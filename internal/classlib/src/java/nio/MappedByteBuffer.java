package java.nio;

/** The superclass of the direct buffers. A program cannot map a file. */
public abstract class MappedByteBuffer extends ByteBuffer {
    // These only take their room.
    private Object fd;
    //#if Library.BufferSegments
    private boolean isSync;
    //#endif

    MappedByteBuffer(int size) { super(size); }
}
