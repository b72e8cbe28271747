package java.nio.file;

import heaptest.Disk;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.*;
import sun.nio.fs.Opening;

/** Goes through a tree of files, each directory before what it holds. */
final class FileTreeWalker implements Iterator<Path> {
    private final Deque<Iterator<Path>> open = new ArrayDeque<>();
    private final int deepest;

    FileTreeWalker(Path start, int deepest) throws IOException {
        if (deepest < 0) throw new IllegalArgumentException("'maxDepth' is negative");
        Opening.find(start);
        open.push(List.of(start).iterator());
        this.deepest = deepest;
    }

    static List<Path> entries(Path directory) throws IOException {
        int found = Opening.find(directory);
        if (!Disk.isDirectory(found)) throw new NotDirectoryException(directory.toString());
        List<Path> entries = new ArrayList<>();
        for (String name : Disk.names(found)) entries.add(directory.resolve(name));
        return entries;
    }

    public boolean hasNext() {
        while (!open.isEmpty() && !open.peek().hasNext()) open.pop();
        return !open.isEmpty();
    }

    public Path next() {
        if (!hasNext()) throw new NoSuchElementException();
        Path path = open.peek().next();
        try {
            if (open.size() <= deepest && Files.isDirectory(path)) open.push(entries(path).iterator());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return path;
    }

    static FileVisitResult visit(Path path, int depth, FileVisitor<? super Path> visitor) throws IOException {
        BasicFileAttributes attributes;
        try {
            attributes = Files.readAttributes(path, BasicFileAttributes.class);
        } catch (IOException e) {
            return visitor.visitFileFailed(path, e);
        }
        if (depth == 0 || !attributes.isDirectory()) return visitor.visitFile(path, attributes);
        FileVisitResult result = visitor.preVisitDirectory(path, attributes);
        if (result != FileVisitResult.CONTINUE) return Objects.requireNonNull(result);
        for (Path entry : entries(path)) {
            result = Objects.requireNonNull(visit(entry, depth - 1, visitor));
            if (result == FileVisitResult.TERMINATE) return result;
            if (result == FileVisitResult.SKIP_SIBLINGS) break;
        }
        result = visitor.postVisitDirectory(path, null);
        return result == FileVisitResult.SKIP_SIBLINGS ? FileVisitResult.CONTINUE : result;
    }
}
