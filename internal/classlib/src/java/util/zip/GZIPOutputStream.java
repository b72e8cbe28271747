package java.util.zip;

import java.io.*;

public class GZIPOutputStream extends DeflaterOutputStream {
    protected CRC32 crc = new CRC32();

    public GZIPOutputStream(OutputStream out) throws IOException { this(out, 512); }

    public GZIPOutputStream(OutputStream out, int size) throws IOException {
        super(out, new Deflater(Deflater.DEFAULT_COMPRESSION, true), size);
        byte[] header = {0x1f, (byte) 0x8b, Deflater.DEFLATED, 0, 0, 0, 0, 0, 0, 0};
        //#if Library.GzipSystemUnknown
        header[9] = -1;
        //#endif
        out.write(header);
    }

    public void write(byte[] bytes, int offset, int length) throws IOException {
        super.write(bytes, offset, length);
        crc.update(bytes, offset, length);
    }

    public void finish() throws IOException {
        if (def.finished()) return;
        super.finish();
        new DataOutputStream(out).writeLong(Long.reverseBytes(def.getBytesRead() << 32 | crc.getValue()));
    }
}
