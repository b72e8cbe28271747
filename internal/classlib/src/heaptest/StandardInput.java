package heaptest;

public final class StandardInput extends java.io.InputStream {
    public native int read();

    public int read(byte[] target, int offset, int length) {
        checkRange(target, offset, length);
        return length == 0 ? 0 : readSome(target, offset, length);
    }

    private native int readSome(byte[] target, int offset, int length);

    public native int available();
}
