package java.util;

import java.io.IOException;
import java.io.OutputStream;

final class Base64$EncOutputStream extends java.io.FilterOutputStream {
    private final Base64.Encoder encoder;
    private final int linemax;
    private final byte[] newline, group = new byte[3];
    private int leftover, linepos;
    private boolean closed;

    Base64$EncOutputStream(OutputStream out, Base64.Encoder unbroken, int lineLength, byte[] separator) {
        super(out);
        encoder = unbroken;
        linemax = lineLength;
        newline = separator;
    }

    public void write(int b) throws IOException {
        if (closed) throw new IOException("Stream is closed");
        group[leftover++] = (byte) b;
        if (leftover == group.length) emit(group);
    }

    private void emit(byte[] bytes) throws IOException {
        if (linemax > 0 && linepos == linemax) {
            out.write(newline);
            linepos = 0;
        }
        out.write(encoder.encode(bytes));
        linepos += 4;
        leftover = 0;
    }

    public void close() throws IOException {
        if (closed) return;
        closed = true;
        if (leftover > 0) emit(Arrays.copyOf(group, leftover));
        out.close();
    }
}
