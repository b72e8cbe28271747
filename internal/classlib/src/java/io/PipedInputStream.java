package java.io;

public class PipedInputStream extends InputStream {
    protected byte[] buffer;
    private int start, count;
    private Thread writer;
    private boolean closed;
    boolean connected, ended;

    public PipedInputStream() { this(1024); }
    public PipedInputStream(PipedOutputStream source) throws IOException { this(source, 1024); }

    public PipedInputStream(int size) {
        if (size <= 0) throw new IllegalArgumentException("Pipe Size <= 0");
        buffer = new byte[size];
    }

    public PipedInputStream(PipedOutputStream source, int size) throws IOException {
        this(size);
        connect(source);
    }

    public void connect(PipedOutputStream source) throws IOException { source.connect(this); }

    private void checkOpen() throws IOException { if (!connected || closed) throw new IOException(closed ? "Pipe closed" : "Pipe not connected"); }

    private void await() throws IOException {
        notifyAll();
        try {
            wait(1000);
        } catch (InterruptedException e) {
            throw new InterruptedIOException();
        }
    }

    protected synchronized void receive(int b) throws IOException {
        if (ended) throw new IOException("Pipe closed");
        writer = Thread.currentThread();
        for (checkOpen(); count == buffer.length; checkOpen()) await();
        buffer[(start + count++) % buffer.length] = (byte) b;
    }

    public synchronized int read() throws IOException {
        checkOpen();
        for (boolean waited = false; count == 0; waited = true) {
            if (ended) return -1;
            if (writer != null && !writer.isAlive()) throw new IOException(waited ? "Pipe broken" : "Write end dead");
            await();
        }
        int b = buffer[start] & 0xff;
        start = (start + 1) % buffer.length;
        count--;
        return b;
    }

    public synchronized int read(byte[] target, int offset, int length) throws IOException {
        checkRange(target, offset, length);
        int done = 0;
        for (int b; done < length && (done == 0 || count > 0); target[offset + done++] = (byte) b) if ((b = read()) < 0) return -1;
        return done;
    }

    public synchronized int available() throws IOException { return count; }
    public void close() throws IOException { closed = true; }
}
