package java.io;

import java.nio.channels.FileChannel;

public class RandomAccessFile implements heaptest.DataSink, heaptest.DataSource, Closeable {
    private final FileDescriptor fd;
    private final DataInputStream in;
    private final DataOutputStream out;
    private FileChannel channel;

    public RandomAccessFile(String name, String mode) throws FileNotFoundException { this(new File(name), mode); }

    public RandomAccessFile(File file, String mode) throws FileNotFoundException {
        if (!java.util.List.of("r", "rw", "rws", "rwd").contains(mode)) {
            throw new IllegalArgumentException("Illegal mode \"" + mode + "\" must be one of \"r\", \"rw\", \"rws\", or \"rwd\"");
        }
        fd = FileDescriptor.open(file, true, mode.length() > 1, false);
        in = new DataInputStream(new FileInputStream(fd));
        out = new DataOutputStream(new FileOutputStream(fd));
    }

    public final DataInputStream dataIn() { return in; }
    public final DataOutputStream dataOut() { return out; }
    public final FileDescriptor getFD() throws IOException { return fd; }
    public final FileChannel getChannel() { return channel != null ? channel : (channel = new sun.nio.ch.FileChannelImpl(fd)); }
    public int read() throws IOException { return fd.read(); }
    public int read(byte[] target) throws IOException { return fd.read(target, 0, target.length); }
    public int read(byte[] target, int offset, int length) throws IOException { return fd.read(target, offset, length); }
    public void write(int value) throws IOException { fd.write(value); }
    public void write(byte[] source) throws IOException { fd.write(source, 0, source.length); }
    public void write(byte[] source, int offset, int length) throws IOException { fd.write(source, offset, length); }
    public long getFilePointer() throws IOException { return fd.position(); }
    public long length() throws IOException { return fd.length(); }
    public int skipBytes(int count) throws IOException { return in.skipBytes(Math.min(count, fd.available())); }
    public void close() throws IOException { fd.close(); }

    public void setLength(long length) throws IOException {
        if (length < 0 || !fd.writable) throw new IOException("Invalid argument");
        fd.setLength(length);
    }

    public void seek(long position) throws IOException {
        if (position < 0) throw new IOException("Negative seek offset");
        fd.checkOpen();
        fd.position = position;
    }

    public final String readLine() throws IOException {
        if (fd.available() == 0) return null;
        StringBuilder line = new StringBuilder();
        int c;
        while ((c = read()) >= 0 && c != '\n' && c != '\r') line.append((char) c);
        if (c == '\r' && fd.available() > 0 && read() != '\n') fd.position--;
        return line.toString();
    }
}
