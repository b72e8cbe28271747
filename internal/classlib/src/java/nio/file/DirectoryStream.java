package java.nio.file;

public interface DirectoryStream<T> extends java.io.Closeable, Iterable<T> {
    @FunctionalInterface
    interface Filter<T> {
        boolean accept(T entry) throws java.io.IOException;
    }
}
