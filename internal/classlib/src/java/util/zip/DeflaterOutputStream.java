package java.util.zip;

import java.io.*;

public class DeflaterOutputStream extends FilterOutputStream {
    protected Deflater def;
    protected byte[] buf;

    public DeflaterOutputStream(OutputStream out) { this(out, new Deflater()); }
    public DeflaterOutputStream(OutputStream out, Deflater def) { this(out, def, 512); }

    public DeflaterOutputStream(OutputStream out, Deflater def, int size) {
        super(out);
        if (size <= 0) throw new IllegalArgumentException("buffer size <= 0");
        this.def = def;
        buf = new byte[size];
    }

    public void write(int b) throws IOException { write(new byte[] {(byte) b}, 0, 1); }

    public void write(byte[] bytes, int offset, int length) throws IOException {
        if (def.finished()) throw new IOException("write beyond end of stream");
        def.setInput(bytes, offset, length);
    }

    public void finish() throws IOException {
        def.finish();
        while (!def.finished()) out.write(buf, 0, def.deflate(buf));
    }

    public void close() throws IOException {
        finish();
        out.close();
    }
}
