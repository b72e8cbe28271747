package java.io;

public class PipedOutputStream extends OutputStream {
    private PipedInputStream sink;

    public PipedOutputStream() {}
    public PipedOutputStream(PipedInputStream sink) throws IOException { connect(sink); }

    public synchronized void connect(PipedInputStream other) throws IOException {
        if (sink != null || other.connected) throw new IOException("Already connected");
        sink = other;
        sink.connected = true;
    }

    public void write(int b) throws IOException {
        if (sink == null) throw new IOException("Pipe not connected");
        sink.receive(b);
    }

    public void flush() throws IOException {
        if (sink == null) return;
        synchronized (sink) {
            sink.notifyAll();
        }
    }

    public void close() throws IOException {
        if (sink != null) sink.ended = true;
        flush();
    }
}
