package java.util.zip;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;

public class ZipEntry {
    public static final int STORED = 0, DEFLATED = 8;

    /** The signatures of an archive's records. */
    static final int LOCAL = 0x04034b50, DESCRIPTOR = 0x08074b50, CENTRAL = 0x02014b50, END = 0x06054b50;
    static final int SIZES_FOLLOW = 8, NAME_IN_UTF8 = 0x800;

    private final String name;
    long crc = -1, size = -1, csize = -1;
    int method = -1, flags, offset;

    public ZipEntry(String name) { this.name = java.util.Objects.requireNonNull(name, "name"); }

    static ByteBuffer fields(byte[] bytes) { return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN); }

    /** Reads the fields that both kinds of header have, from the flags on. The name comes so many bytes after them. */
    static ZipEntry read(ByteBuffer archive, int at, int beforeName) {
        ZipEntry entry = new ZipEntry(new String(archive.array(), at + 24 + beforeName, archive.getChar(at + 20), StandardCharsets.UTF_8));
        entry.flags = archive.getChar(at);
        entry.method = archive.getChar(at + 2);
        if (beforeName > 0 || (entry.flags & SIZES_FOLLOW) == 0) entry.readSizes(archive, at + 8);
        return entry;
    }

    void readSizes(ByteBuffer archive, int at) {
        crc = archive.getInt(at) & 0xffffffffL;
        csize = archive.getInt(at + 4);
        size = archive.getInt(at + 8);
    }

    public String getName() { return name; }
    public boolean isDirectory() { return name.endsWith("/"); }
    public long getSize() { return size; }
    public void setSize(long size) { this.size = size; }
    public long getCompressedSize() { return csize; }
    public void setCompressedSize(long size) { csize = size; }
    public long getCrc() { return crc; }
    public void setCrc(long crc) { this.crc = crc; }
    public int getMethod() { return method; }
    public int hashCode() { return name.hashCode(); }
    public String toString() { return name; }

    public void setMethod(int method) {
        if (method != STORED && method != DEFLATED) throw new IllegalArgumentException("invalid compression method");
        this.method = method;
    }
}
