package sun.nio.fs;

import heaptest.Disk;
import java.io.IOException;
import java.nio.file.*;
import java.util.ArrayList;
import java.util.List;

public class UnixPath implements Path {
    private final String path;
    private Object fs, offsets; // only take their room
    private int hash; // only takes its room

    public UnixPath(String path) {
        if (path.indexOf(0) >= 0) throw new InvalidPathException(path, "Nul character not allowed");
        this.path = Disk.tidy(path);
    }

    /** The empty path has one name, and the root has none. */
    private List<String> names() { return path.equals("/") ? List.of() : List.of(path.substring(isAbsolute() ? 1 : 0).split("/")); }

    private static Path of(boolean absolute, List<String> names) { return new UnixPath((absolute ? "/" : "").concat(String.join("/", names))); }

    public FileSystem getFileSystem() { return FileSystems.getDefault(); }
    public boolean isAbsolute() { return path.startsWith("/"); }
    public Path getRoot() { return isAbsolute() ? new UnixPath("/") : null; }
    public Path getFileName() { return path.equals("/") ? null : new UnixPath(Disk.name(path)); }
    public Path getParent() { return Disk.parent(path) == null ? null : new UnixPath(Disk.parent(path)); }
    public int getNameCount() { return names().size(); }
    public Path getName(int index) { return subpath(index, index + 1); }

    public Path subpath(int from, int to) {
        if (from < 0 || to <= from || to > getNameCount()) throw new IllegalArgumentException();
        return of(false, names().subList(from, to));
    }

    public boolean startsWith(Path other) {
        String start = other.toString();
        return path.equals(start) || !start.isEmpty() && path.startsWith(start.equals("/") ? start : start.concat("/"));
    }

    public boolean endsWith(Path other) { return equals(other) || !other.isAbsolute() && !other.toString().isEmpty() && path.endsWith("/".concat(other.toString())); }

    private List<String> normalNames() {
        List<String> kept = new ArrayList<>();
        for (String name : names()) {
            if (name.isEmpty() || name.equals(".")) continue;
            if (name.equals("..") && !kept.isEmpty() && !kept.getLast().equals("..")) kept.removeLast();
            else if (!name.equals("..") || !isAbsolute()) kept.add(name);
        }
        return kept;
    }

    public Path normalize() { return of(isAbsolute(), normalNames()); }
    public Path resolve(Path other) { return other.isAbsolute() || path.isEmpty() ? other : new UnixPath(Disk.join(path, other.toString())); }

    public Path relativize(Path other) {
        if (isAbsolute() != other.isAbsolute()) throw new IllegalArgumentException("'other' is different type of Path");
        if (path.isEmpty()) return other;
        List<String> from = normalNames(), to = ((UnixPath) other).normalNames();
        while (!from.isEmpty() && !to.isEmpty() && from.getFirst().equals(to.getFirst())) {
            from.removeFirst();
            to.removeFirst();
        }
        if (from.contains("..")) throw new IllegalArgumentException("Unable to compute relative  path from " + this + " to " + other);
        to.addAll(0, java.util.Collections.nCopies(from.size(), ".."));
        return of(false, to);
    }

    public Path toAbsolutePath() { return isAbsolute() ? this : new UnixPath("/".concat(path)); }

    public Path toRealPath(LinkOption... options) throws IOException {
        Opening.find(this);
        return toAbsolutePath().normalize();
    }

    public int compareTo(Path other) { return path.compareTo(other.toString()); }
    public boolean equals(Object other) { return other instanceof UnixPath that && path.equals(that.path); }
    public String toString() { return path; }

    public int hashCode() {
        int hash = 0;
        for (byte b : path.getBytes(java.nio.charset.StandardCharsets.UTF_8)) hash = 31 * hash + (b & 0xff);
        return hash;
    }
}
