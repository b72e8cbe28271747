package java.util.zip;

import java.io.*;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** It holds the whole archive, and one entry's bytes at a time. */
public class ZipInputStream extends InflaterInputStream {
    private ByteBuffer archive;
    private int next, sizesAt;
    private ZipEntry entry;
    private InputStream content = InputStream.nullInputStream();

    public ZipInputStream(InputStream in) { super(in); }

    /** Where the bytes of the entry begin whose own header is here. */
    static int start(ByteBuffer archive, int header) { return header + 30 + archive.getChar(header + 26) + archive.getChar(header + 28); }

    /** Leaves in unread how many bytes of the archive follow the entry's. */
    static InputStream contentOf(ZipEntry entry, ByteBuffer archive, int start, int[] unread) throws IOException {
        if (entry.method == ZipEntry.STORED) unread[0] = archive.limit() - start - (int) entry.size;
        byte[] bytes = entry.method == ZipEntry.STORED ? Arrays.copyOfRange(archive.array(), start, start + (int) entry.size) : Deflater.inflate(archive.array(), start, unread);
        if (unread[0] < 0) throw heaptest.VM.notSimulated("a ZIP entry that is cut short");
        return new ByteArrayInputStream(bytes);
    }

    public ZipEntry getNextEntry() throws IOException {
        closeEntry();
        if (archive == null) archive = ZipEntry.fields(in.readAllBytes());
        if (next + 30 > archive.limit() || archive.getInt(next) != ZipEntry.LOCAL) return null;
        entry = ZipEntry.read(archive, next + 6, 0);
        int[] unread = new int[1];
        content = contentOf(entry, archive, start(archive, next), unread);
        next = archive.limit() - unread[0];
        boolean described = (entry.flags & ZipEntry.SIZES_FOLLOW) != 0;
        sizesAt = described ? next + 4 : 0;
        if (described) next += 16;
        return entry;
    }

    /** An entry's sizes may be known only once it has been read. */
    public void closeEntry() throws IOException {
        if (sizesAt > 0) entry.readSizes(archive, sizesAt);
        sizesAt = 0;
        content = InputStream.nullInputStream();
    }

    public int read(byte[] target, int offset, int length) throws IOException {
        int count = length == 0 ? 0 : content.read(target, offset, length);
        if (count < 0) closeEntry();
        return count;
    }

    public int available() throws IOException { return content instanceof ByteArrayInputStream ? 1 : 0; }
}
