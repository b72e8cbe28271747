package java.nio.channels;

public interface WritableByteChannel extends Channel {
    int write(java.nio.ByteBuffer source) throws java.io.IOException;
}
