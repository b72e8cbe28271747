package java.nio.file;

import java.io.IOException;
import java.nio.file.attribute.BasicFileAttributes;

public class SimpleFileVisitor<T> implements FileVisitor<T> {
    protected SimpleFileVisitor() {}

    public FileVisitResult preVisitDirectory(T directory, BasicFileAttributes attributes) throws IOException { return FileVisitResult.CONTINUE; }
    public FileVisitResult visitFile(T file, BasicFileAttributes attributes) throws IOException { return FileVisitResult.CONTINUE; }
    public FileVisitResult visitFileFailed(T file, IOException failure) throws IOException { throw failure; }

    public FileVisitResult postVisitDirectory(T directory, IOException failure) throws IOException {
        if (failure != null) throw failure;
        return FileVisitResult.CONTINUE;
    }
}
