package java.util.zip;

import java.io.*;

public class GZIPInputStream extends InflaterInputStream {
    public static final int GZIP_MAGIC = 0x8b1f;

    protected CRC32 crc = new CRC32();

    public GZIPInputStream(InputStream in, int size) throws IOException { this(in); }

    public GZIPInputStream(InputStream in) throws IOException {
        super(in, new Inflater(true));
        readHeader(in);
    }

    private static void readHeader(InputStream in) throws IOException {
        DataInputStream header = new DataInputStream(in);
        if (Character.reverseBytes(header.readChar()) != GZIP_MAGIC) throw new ZipException("Not in GZIP format");
        if (header.readLong() >>> 48 != Deflater.DEFLATED << 8) heaptest.VM.notSimulated("a GZIP header with a name or a comment");
    }

    public int read(byte[] target, int offset, int length) throws IOException {
        int count = super.read(target, offset, length);
        if (count >= 0) {
            crc.update(target, offset, count);
            return count;
        }
        if (inf.getRemaining() < 8) throw new EOFException();
        int end = packed.length - inf.getRemaining();
        long trailer = ZipEntry.fields(packed).getLong(end);
        if (trailer != (inf.getBytesWritten() << 32 | crc.getValue())) throw new ZipException("Corrupt GZIP trailer");
        InputStream rest = new ByteArrayInputStream(packed, end + 8, packed.length);
        try {
            readHeader(rest);
        } catch (IOException noFurtherMember) {
            return -1;
        }
        inf.reset();
        crc.reset();
        inf.setInput(packed = rest.readAllBytes());
        return read(target, offset, length);
    }
}
