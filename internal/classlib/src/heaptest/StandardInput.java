package heaptest;

public final class StandardInput extends java.io.InputStream {
    public native int read();

    public int read(byte[] target, int offset, int length) {
        checkRange(target, offset, length);
        return length == 0 ? 0 : readLine(target, offset, length);
    }

    /** Reads no further than the end of a line, as from a terminal. */
    private native int readLine(byte[] target, int offset, int length);

    public native int available();
}
