package java.util.zip;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;

/** It gathers its input, and starts again from the first byte whenever there is more. */
public class Inflater implements AutoCloseable {
    private final ByteArrayOutputStream input = new ByteArrayOutputStream();
    private final boolean nowrap;
    private byte[] output; // null if there is new input
    private int given, unread = -1;

    public Inflater() { this(false); }
    public Inflater(boolean nowrap) { this.nowrap = nowrap; }

    public void setInput(byte[] bytes) { setInput(bytes, 0, bytes.length); }

    public void setInput(byte[] bytes, int offset, int length) {
        input.write(bytes, offset, length);
        output = null;
    }

    private boolean isDrained() { return output != null && given == output.length; }

    public boolean needsInput() { return input.size() == 0 || isDrained() && unread <= 0; }
    public boolean needsDictionary() { return false; }
    public boolean finished() { return isDrained() && unread >= 0; }
    public int getRemaining() { return Math.max(unread, 0); }
    public int inflate(byte[] target) throws DataFormatException { return inflate(target, 0, target.length); }

    public int inflate(byte[] target, int offset, int length) throws DataFormatException {
        if (output == null) output = expand(input.toByteArray());
        int count = Math.min(length, output.length - given);
        System.arraycopy(output, given, target, offset, count);
        given += count;
        return count;
    }

    private byte[] expand(byte[] bytes) throws DataFormatException {
        if (bytes.length < 2) return new byte[0];
        if (!nowrap && (ByteBuffer.wrap(bytes).getShort() & 0xffff) % 31 != 0) throw new DataFormatException("incorrect header check");
        int[] outcome = new int[1];
        byte[] data = Deflater.inflate(bytes, nowrap ? 0 : 2, outcome);
        unread = nowrap ? outcome[0] : outcome[0] - 4;
        if (!nowrap && unread >= 0 && ByteBuffer.wrap(bytes).getInt(bytes.length - outcome[0]) != Deflater.adler(data)) throw new DataFormatException("incorrect data check");
        return data;
    }

    public long getBytesRead() { return input.size() - getRemaining(); }
    public int getTotalIn() { return (int) getBytesRead(); }
    public long getBytesWritten() { return given; }
    public int getTotalOut() { return given; }
    public void end() { reset(); }
    public void close() { end(); }

    public void reset() {
        input.reset();
        output = null;
        given = 0;
        unread = -1;
    }
}
