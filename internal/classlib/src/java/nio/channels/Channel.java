package java.nio.channels;

public interface Channel extends java.io.Closeable {
    boolean isOpen();
}
