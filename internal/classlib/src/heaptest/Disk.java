package heaptest;

/** The simulated host's files, which lie outside the heap. A file is known by its number, and a negative one is an error. */
public final class Disk {
    public static final int MISSING = -1, NOT_DIRECTORY = -2, EXISTS = -3, NOT_EMPTY = -4, IS_DIRECTORY = -5;

    private static long temporaries;

    private Disk() {}

    public static native int find(String path);
    public static native int create(String path, boolean directory);
    public static native int remove(String path);
    public static native int rename(String from, String to);
    public static native void open(int file);
    public static native void close(int file);
    public static native boolean isDirectory(int file);
    public static native String[] names(int directory);
    public static native long length(int file);
    public static native void resize(int file, long length);
    public static native long created(int file);
    public static native long modified(int file);
    public static native void setModified(int file, long millis);
    public static native int readByte(int file, long position);
    public static native int read(int file, long position, byte[] target, int offset, int length);
    public static native void writeByte(int file, long position, int value);
    public static native void write(int file, long position, byte[] source, int offset, int length);

    public static String reason(int error) {
        return "No such file or directory,Not a directory,File exists,Directory not empty,Is a directory,Invalid argument,File name too long".split(",")[-1 - error];
    }

    public static boolean namesDirectory(String path) { return find(path) >= 0 && isDirectory(find(path)); }
    public static boolean namesFile(String path) { return find(path) >= 0 && !isDirectory(find(path)); }

    /** A directory takes one block. */
    public static long size(int file) { return isDirectory(file) ? 4096 : length(file); }

    /** The digits in a temporary file's name: they look random, and are the same on every run. */
    public static String nextTemporary() { return Long.toString(++temporaries * 0x9e3779b97f4a7c15L >>> 1); }

    /** A path without doubled or trailing separators. */
    public static String tidy(String path) {
        while (path.contains("//")) path = path.replace("//", "/");
        return path.length() > 1 && path.endsWith("/") ? path.substring(0, path.length() - 1) : path;
    }

    /** Puts one tidy path below another. */
    public static String join(String parent, String child) { return tidy(parent.concat("/").concat(child)); }

    /** Null if the path has none. */
    public static String parent(String path) {
        int slash = path.lastIndexOf('/');
        return slash < 0 || path.length() == 1 ? null : path.substring(0, Math.max(slash, 1));
    }

    public static String name(String path) { return path.substring(path.lastIndexOf('/') + 1); }
}
