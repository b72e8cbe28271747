package java.util.zip;

import java.io.*;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.Map;

/** Writes PKWARE's format, without its 64-bit extension. */
public class ZipOutputStream extends DeflaterOutputStream {
    public static final int STORED = ZipEntry.STORED, DEFLATED = ZipEntry.DEFLATED;

    /** Every entry is dated 1 January 1980. */
    private static final int DATE = 0x210000;

    private final Map<String, ZipEntry> entries = new LinkedHashMap<>();
    private final CRC32 crc = new CRC32();
    private ZipEntry current;
    private int written, entrySize;
    private boolean finished, closed;

    public ZipOutputStream(OutputStream out) { super(out, new Deflater(Deflater.DEFAULT_COMPRESSION, true)); }

    public void setLevel(int level) { def.setLevel(level); }

    private void emit(ByteBuffer record) throws IOException {
        out.write(record.array());
        written += record.capacity();
    }

    private void ensureOpen() throws IOException { if (closed) throw new IOException("Stream closed"); }

    private void writeHeader(ZipEntry entry, boolean central) throws IOException {
        byte[] name = entry.getName().getBytes(StandardCharsets.UTF_8);
        char version = (char) (entry.method == STORED ? 10 : 20);
        ByteBuffer header = ZipEntry.fields(new byte[(central ? 46 : 30) + name.length]).putInt(central ? ZipEntry.CENTRAL : ZipEntry.LOCAL);
        if (central) header.putChar(version);
        header.putChar(version).putChar((char) entry.flags).putChar((char) entry.method).putInt(DATE);
        if (central || entry.method == STORED) putSizes(header, entry);
        else header.put(new byte[12]);
        header.putInt(name.length);
        if (central) header.put(new byte[10]).putInt(entry.offset);
        emit(header.put(name));
    }

    private static ByteBuffer putSizes(ByteBuffer record, ZipEntry entry) { return record.putInt((int) entry.crc).putInt((int) entry.csize).putInt((int) entry.size); }

    public void putNextEntry(ZipEntry entry) throws IOException {
        closeEntry();
        if (entry.method < 0) entry.method = DEFLATED;
        if (entry.method == STORED && (entry.size < 0 || entry.crc < 0)) throw new ZipException("STORED entry missing size, compressed size, or crc-32");
        if (entry.method == STORED) entry.csize = entry.size;
        if (entries.putIfAbsent(entry.getName(), entry) != null) throw new ZipException("duplicate entry: " + entry);
        entry.flags = ZipEntry.NAME_IN_UTF8 | (entry.method == STORED ? 0 : ZipEntry.SIZES_FOLLOW);
        entry.offset = written;
        writeHeader(current = entry, false);
    }

    public void write(byte[] bytes, int offset, int length) throws IOException {
        ensureOpen();
        if (length == 0) return;
        if (current == null) throw new ZipException("no current ZIP entry");
        if (current.method == DEFLATED) super.write(bytes, offset, length);
        else out.write(bytes, offset, length);
        crc.update(bytes, offset, length);
        entrySize += length;
    }

    public void closeEntry() throws IOException {
        ensureOpen();
        if (current == null) return;
        if (current.method == DEFLATED) {
            super.finish();
            current.crc = crc.getValue();
            current.size = entrySize;
            current.csize = def.getBytesWritten();
            emit(putSizes(ZipEntry.fields(new byte[16]).putInt(ZipEntry.DESCRIPTOR), current));
        } else if (current.size != entrySize || current.crc != crc.getValue()) {
            throw heaptest.VM.notSimulated("a stored ZIP entry with the wrong size or checksum");
        }
        written += current.csize;
        def.reset();
        crc.reset();
        entrySize = 0;
        current = null;
    }

    public void finish() throws IOException {
        closeEntry();
        if (finished) return;
        finished = true;
        if (entries.size() >= 0xffff) heaptest.VM.notSimulated("a ZIP archive of 65,535 entries or more");
        int start = written;
        for (ZipEntry entry : entries.values()) writeHeader(entry, true);
        emit(ZipEntry.fields(new byte[22]).putLong(ZipEntry.END).putInt(entries.size() * 0x10001).putInt(written - start).putInt(start));
    }

    public void close() throws IOException {
        if (!closed) super.close();
        closed = true;
    }
}
