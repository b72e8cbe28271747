package java.nio.channels;

public interface ReadableByteChannel extends Channel {
    int read(java.nio.ByteBuffer target) throws java.io.IOException;
}
