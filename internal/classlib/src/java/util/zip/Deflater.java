package java.util.zip;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;

/** It gathers its input, and compresses all of it once that is finished. */
public class Deflater implements AutoCloseable {
    public static final int DEFLATED = 8, NO_COMPRESSION = 0, BEST_SPEED = 1, BEST_COMPRESSION = 9, DEFAULT_COMPRESSION = -1;

    private final ByteArrayOutputStream input = new ByteArrayOutputStream();
    private final boolean nowrap;
    private ByteBuffer output;
    private boolean finish;
    private int level;

    public Deflater() { this(DEFAULT_COMPRESSION); }
    public Deflater(int level) { this(level, false); }

    public Deflater(int level, boolean nowrap) {
        setLevel(level);
        this.nowrap = nowrap;
    }

    private static native byte[] deflate(byte[] bytes, int level);

    /** Leaves in outcome how many bytes follow the compressed ones, or -1 if they end too soon. */
    static native byte[] inflate(byte[] bytes, int from, int[] outcome);

    static int adler(byte[] bytes) {
        Adler32 sum = new Adler32();
        sum.update(bytes, 0, bytes.length);
        return (int) sum.getValue();
    }

    public void setLevel(int level) {
        if (level < -1 || level > 9) throw new IllegalArgumentException("invalid compression level");
        this.level = level < 0 ? 6 : level;
    }

    public void setInput(byte[] bytes) { setInput(bytes, 0, bytes.length); }
    public void setInput(byte[] bytes, int offset, int length) { input.write(bytes, offset, length); }
    public boolean needsInput() { return true; }
    public void finish() { finish = true; }
    public boolean finished() { return output != null && !output.hasRemaining(); }
    public int deflate(byte[] target) { return deflate(target, 0, target.length); }

    public int deflate(byte[] target, int offset, int length) {
        if (!finish) return 0;
        if (output == null) output = compress(input.toByteArray());
        int count = Math.min(length, output.remaining());
        output.get(target, offset, count);
        return count;
    }

    private ByteBuffer compress(byte[] bytes) {
        byte[] packed = deflate(bytes, level);
        if (nowrap) return ByteBuffer.wrap(packed);
        int header = 0x7800 | (level < 2 ? 0 : level < 6 ? 1 : level == 6 ? 2 : 3) << 6;
        return ByteBuffer.allocate(packed.length + 6).putShort((short) (header + 31 - header % 31)).put(packed).putInt(adler(bytes)).flip();
    }

    public long getBytesRead() { return input.size(); }
    public long getBytesWritten() { return output == null ? 0 : output.position(); }
    public int getTotalIn() { return input.size(); }
    public int getTotalOut() { return (int) getBytesWritten(); }
    public void end() { reset(); }
    public void close() { end(); }

    public void reset() {
        input.reset();
        output = null;
        finish = false;
    }
}
