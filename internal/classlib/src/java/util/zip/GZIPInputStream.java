package java.util.zip;

import java.io.*;

public class GZIPInputStream extends InflaterInputStream {
    public static final int GZIP_MAGIC = 0x8b1f;

    protected CRC32 crc = new CRC32();

    public GZIPInputStream(InputStream in, int size) throws IOException { this(in); }

    public GZIPInputStream(InputStream in) throws IOException {
        super(in, new Inflater(true));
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
        if (inf.getRemaining() > 8) heaptest.VM.notSimulated("bytes after a GZIP stream");
        long trailer = Long.reverseBytes(java.nio.ByteBuffer.wrap(packed).getLong(packed.length - 8));
        if (trailer != (inf.getBytesWritten() << 32 | crc.getValue())) throw new ZipException("Corrupt GZIP trailer");
        return -1;
    }
}
