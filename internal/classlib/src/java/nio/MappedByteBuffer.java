package java.nio;

/** The superclass of the direct buffers. A program cannot map a file. */
public abstract class MappedByteBuffer extends ByteBuffer {
    MappedByteBuffer(int size) { super(size); }
}
