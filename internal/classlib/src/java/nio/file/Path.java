package java.nio.file;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

public interface Path extends Comparable<Path>, Iterable<Path> {
    static Path of(String first, String... more) {
        for (String next : more) first = first.isEmpty() ? next : first.concat("/").concat(next);
        return new sun.nio.fs.UnixPath(first);
    }

    static Path of(java.net.URI uri) {
        if (uri.getScheme() == null) throw new IllegalArgumentException("Missing scheme");
        if (!uri.getScheme().equals("file") || uri.isOpaque() || uri.getAuthority() != null) throw heaptest.VM.notSimulated("the path of the URI " + uri);
        return of(uri.getPath());
    }

    FileSystem getFileSystem();
    boolean isAbsolute();
    Path getRoot();
    Path getFileName();
    Path getParent();
    int getNameCount();
    Path getName(int index);
    Path subpath(int from, int to);
    boolean startsWith(Path other);
    boolean endsWith(Path other);
    Path normalize();
    Path resolve(Path other);
    Path relativize(Path other);
    Path toAbsolutePath();
    Path toRealPath(LinkOption... options) throws java.io.IOException;

    default boolean startsWith(String other) { return startsWith(of(other)); }
    default boolean endsWith(String other) { return endsWith(of(other)); }
    default Path resolve(String other) { return resolve(of(other)); }
    default Path resolveSibling(Path other) { return getParent() == null ? other : getParent().resolve(other); }
    default Path resolveSibling(String other) { return resolveSibling(of(other)); }
    default java.net.URI toUri() { return java.net.URI.create("file://" + toFile().toURI().getRawPath()); }
    default java.io.File toFile() { return new java.io.File(toString()); }

    default Path resolve(String first, String... more) {
        Path result = resolve(first);
        for (String next : more) result = result.resolve(next);
        return result;
    }

    default Path resolve(Path first, Path... more) {
        Path result = resolve(first);
        for (Path next : more) result = result.resolve(next);
        return result;
    }

    default Iterator<Path> iterator() {
        List<Path> names = new ArrayList<>();
        for (int i = 0; i < getNameCount(); i++) names.add(getName(i));
        return List.copyOf(names).iterator();
    }
}
