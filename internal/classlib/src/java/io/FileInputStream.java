package java.io;

import java.nio.channels.FileChannel;

public class FileInputStream extends InputStream {
    private final FileDescriptor fd;
    private final String path;
    private FileChannel channel;
    private final Object closeLock = new Object(); // only takes its room

    public FileInputStream(String name) throws FileNotFoundException { this(new File(name)); }

    public FileInputStream(File file) throws FileNotFoundException {
        path = file.getPath();
        fd = FileDescriptor.open(file, true, false, false);
    }

    public FileInputStream(FileDescriptor fd) {
        this.fd = java.util.Objects.requireNonNull(fd);
        path = null;
    }

    public int read() throws IOException { return fd.read(); }
    public int read(byte[] target) throws IOException { return fd.read(target, 0, target.length); }
    public int read(byte[] target, int offset, int length) throws IOException { return fd.read(target, offset, length); }
    public int available() throws IOException { return fd.available(); }
    public void close() throws IOException { fd.close(); }
    public final FileDescriptor getFD() throws IOException { return fd; }
    public FileChannel getChannel() { return channel != null ? channel : (channel = new sun.nio.ch.FileChannelImpl(fd)); }

    public long skip(long count) throws IOException {
        if (fd.position() + count < 0) throw new IOException("Invalid argument");
        fd.position += count;
        return count;
    }
}
