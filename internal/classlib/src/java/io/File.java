package java.io;

import heaptest.Disk;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

public class File implements Serializable, Comparable<File> {
    public static final char separatorChar = '/', pathSeparatorChar = ':';
    public static final String separator = "/", pathSeparator = ":";

    private final String path;
    private transient Object status; // only takes its room
    private transient int prefixLength; // only takes its room
    private transient Path filePath;

    public File(String path) { this.path = Disk.tidy(java.util.Objects.requireNonNull(path)); }
    public File(String parent, String child) { this(parent == null ? child : Disk.join(parent, child)); }
    public File(File parent, String child) { this(parent == null ? null : parent.path, child); }

    public static File createTempFile(String prefix, String suffix) throws IOException { return createTempFile(prefix, suffix, null); }

    public static File createTempFile(String prefix, String suffix, File directory) throws IOException {
        if (prefix.length() < 3) throw new IllegalArgumentException("Prefix string \"" + prefix + "\" too short: length must be at least 3");
        File file = new File(directory == null ? "/tmp" : directory.path, prefix + Disk.nextTemporary() + (suffix == null ? ".tmp" : suffix));
        file.createNewFile();
        return file;
    }

    public static File[] listRoots() { return new File[] {new File("/")}; }

    public String getName() { return Disk.name(path); }
    public String getParent() { return Disk.parent(path); }
    public File getParentFile() { return getParent() == null ? null : new File(getParent()); }
    public String getPath() { return path; }
    public boolean isAbsolute() { return path.startsWith("/"); }
    public String getAbsolutePath() { return isAbsolute() ? path : "/".concat(path); }
    public File getAbsoluteFile() { return new File(getAbsolutePath()); }
    public String getCanonicalPath() throws IOException { return toPath().toAbsolutePath().normalize().toString(); }
    public File getCanonicalFile() throws IOException { return new File(getCanonicalPath()); }
    public Path toPath() { return filePath != null ? filePath : (filePath = Path.of(path)); }
    public boolean exists() { return Disk.find(path) >= 0; }
    public boolean canRead() { return exists(); }
    public boolean canWrite() { return exists(); }
    public boolean canExecute() { return isDirectory(); }
    public boolean isDirectory() { return Disk.namesDirectory(path); }
    public boolean isFile() { return Disk.namesFile(path); }
    public boolean isHidden() { return getName().startsWith("."); }
    public long length() { return exists() ? Disk.size(Disk.find(path)) : 0; }
    public long lastModified() { return exists() ? Disk.modified(Disk.find(path)) : 0; }

    public boolean setLastModified(long millis) {
        if (millis < 0) throw new IllegalArgumentException("Negative time");
        if (exists()) Disk.setModified(Disk.find(path), millis);
        return exists();
    }

    public boolean createNewFile() throws IOException {
        int made = Disk.create(path, false);
        if (made < 0 && made != Disk.EXISTS) throw new IOException(Disk.reason(made));
        return made >= 0;
    }

    public boolean delete() { return Disk.remove(path) == 0; }

    /** Every file goes when the run ends. */
    public void deleteOnExit() {}

    public boolean mkdir() { return Disk.create(path, true) >= 0; }

    public boolean mkdirs() {
        if (exists()) return false;
        if (getParent() != null) getParentFile().mkdirs();
        return mkdir();
    }

    public boolean renameTo(File other) { return Disk.rename(path, other.path) == 0; }

    public String[] list() { return isDirectory() ? Disk.names(Disk.find(path)) : null; }

    public String[] list(FilenameFilter filter) {
        String[] names = list();
        if (names == null || filter == null) return names;
        List<String> kept = new ArrayList<>();
        for (String name : names) if (filter.accept(this, name)) kept.add(name);
        return kept.toArray(new String[0]);
    }

    private File[] below(String[] names, FileFilter filter) {
        if (names == null) return null;
        List<File> kept = new ArrayList<>();
        for (String name : names) {
            File file = new File(this, name);
            if (filter == null || filter.accept(file)) kept.add(file);
        }
        return kept.toArray(new File[0]);
    }

    public File[] listFiles() { return below(list(), null); }
    public File[] listFiles(FilenameFilter filter) { return below(list(filter), null); }
    public File[] listFiles(FileFilter filter) { return below(list(), filter); }
    public int compareTo(File other) { return path.compareTo(other.path); }
    public boolean equals(Object other) { return other instanceof File that && path.equals(that.path); }
    public int hashCode() { return path.hashCode() ^ 1234321; }
    public String toString() { return path; }

    public java.net.URI toURI() { return java.net.URI.create("file:" + java.net.URI.quote(getAbsolutePath()) + (isDirectory() && !getAbsolutePath().endsWith("/") ? "/" : "")); }
}
