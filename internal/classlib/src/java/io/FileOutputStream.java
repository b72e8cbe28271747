package java.io;

import java.nio.channels.FileChannel;

public class FileOutputStream extends OutputStream {
    private final FileDescriptor fd;
    private final String path;
    private FileChannel channel;
    private final Object closeLock = new Object(); // only takes its room

    public FileOutputStream(String name) throws FileNotFoundException { this(new File(name), false); }
    public FileOutputStream(String name, boolean append) throws FileNotFoundException { this(new File(name), append); }
    public FileOutputStream(File file) throws FileNotFoundException { this(file, false); }

    public FileOutputStream(File file, boolean append) throws FileNotFoundException {
        path = file.getPath();
        fd = FileDescriptor.open(file, false, true, append);
    }

    public FileOutputStream(FileDescriptor fd) {
        this.fd = java.util.Objects.requireNonNull(fd);
        path = null;
    }

    public void write(int value) throws IOException { fd.write(value); }
    public void write(byte[] source) throws IOException { fd.write(source, 0, source.length); }
    public void write(byte[] source, int offset, int length) throws IOException { fd.write(source, offset, length); }
    public void close() throws IOException { fd.close(); }
    public final FileDescriptor getFD() throws IOException { return fd; }
    public FileChannel getChannel() { return channel != null ? channel : (channel = new sun.nio.ch.FileChannelImpl(fd)); }
}
