package java.util.zip;

import java.io.*;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.util.*;
import java.util.stream.Stream;

/** It holds the whole archive in the heap. */
public class ZipFile implements Closeable {
    private final String name;
    private final Map<String, ZipEntry> entries = new LinkedHashMap<>();
    private ByteBuffer archive;

    public ZipFile(String name) throws IOException { this(new File(name)); }

    public ZipFile(File file) throws ZipException, IOException {
        name = file.getPath();
        archive = ZipEntry.fields(Files.readAllBytes(file.toPath()));
        int end = archive.limit() - 22;
        while (end >= 0 && archive.getInt(end) != ZipEntry.END) end--;
        if (end < 0) throw new ZipException(archive.limit() == 0 ? "zip file is empty" : "zip END header not found");
        for (int at = archive.getInt(end + 16); at < end; at += 46 + archive.getChar(at + 28) + archive.getChar(at + 30) + archive.getChar(at + 32)) {
            ZipEntry entry = ZipEntry.read(archive, at + 8, 14);
            entry.offset = archive.getInt(at + 42);
            entries.put(entry.getName(), entry);
        }
    }

    private Map<String, ZipEntry> opened() {
        if (archive == null) throw new IllegalStateException("zip file closed");
        return entries;
    }

    public String getName() { return name; }
    public int size() { return opened().size(); }
    public ZipEntry getEntry(String name) { return opened().getOrDefault(name, entries.get(name + "/")); }
    public Enumeration<? extends ZipEntry> entries() { return Collections.enumeration(opened().values()); }
    public Stream<? extends ZipEntry> stream() { return opened().values().stream(); }
    public void close() throws IOException { archive = null; }

    public InputStream getInputStream(ZipEntry wanted) throws IOException {
        ZipEntry entry = opened().get(Objects.requireNonNull(wanted, "entry").getName());
        return entry == null ? null : ZipInputStream.contentOf(entry, archive, ZipInputStream.start(archive, entry.offset), new int[1]);
    }
}
