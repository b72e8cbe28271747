package java.io;

import heaptest.Disk;

/** An open file and the place in it, or a standard stream. */
public final class FileDescriptor {
    public static final FileDescriptor in = new FileDescriptor(-2), out = new FileDescriptor(-3), err = new FileDescriptor(-4);

    private static final int CLOSED = -1;

    private int fd;
    long position;
    private boolean append;
    boolean readable, writable;
    boolean ofChannel;

    public FileDescriptor() { this(CLOSED); }

    private FileDescriptor(int fd) { this.fd = fd; }

    FileDescriptor(int file, boolean readable, boolean writable, boolean append) {
        Disk.open(file);
        fd = file;
        this.readable = readable;
        this.writable = writable;
        this.append = append;
    }

    /** Opens a file as java.io does, and creates it if it is to be written. */
    static FileDescriptor open(File file, boolean readable, boolean writable, boolean append) throws FileNotFoundException {
        int found = Disk.find(file.getPath());
        if (found == Disk.MISSING && writable) found = Disk.create(file.getPath(), false);
        if (found >= 0 && Disk.isDirectory(found)) found = Disk.IS_DIRECTORY;
        if (found < 0) throw new FileNotFoundException(file + " (" + Disk.reason(found) + ")");
        if (!readable && !append) Disk.resize(found, 0);
        return new FileDescriptor(found, readable, writable, append);
    }

    public boolean valid() { return fd != CLOSED; }
    public void sync() throws SyncFailedException { if (!valid()) throw new SyncFailedException("sync failed"); }

    private int file() throws IOException {
        if (fd == CLOSED) throw ofChannel ? new java.nio.channels.ClosedChannelException() : new IOException("Stream Closed");
        if (fd < 0) throw heaptest.VM.notSimulated("a standard stream as a file");
        return fd;
    }

    private int file(boolean allowed) throws IOException {
        int file = file();
        if (!allowed) throw new IOException("Bad file descriptor");
        return file;
    }

    private static void checkBounds(byte[] bytes, int offset, int length) {
        if ((offset | length) < 0 || length > bytes.length - offset) throw new IndexOutOfBoundsException();
    }

    long length() throws IOException { return Disk.length(file()); }
    int available() throws IOException { return this == in ? new heaptest.StandardInput().available() : (int) Math.max(0, length() - position); }

    void checkOpen() throws IOException { file(); }

    long position() throws IOException {
        checkOpen();
        return append ? length() : position;
    }

    void setLength(long length) throws IOException {
        Disk.resize(file(writable), length);
        position = Math.min(position, length);
    }

    int read() throws IOException {
        if (this == in) return new heaptest.StandardInput().read();
        int value = Disk.readByte(file(readable), position);
        if (value >= 0) position++;
        return value;
    }

    int read(byte[] target, int offset, int length) throws IOException {
        checkBounds(target, offset, length);
        if (length == 0) return 0;
        if (this == in) return new heaptest.StandardInput().read(target, offset, length);
        int count = Disk.read(file(readable), position, target, offset, length);
        position += count;
        return count == 0 ? -1 : count;
    }

    void write(int value) throws IOException {
        if (this == out || this == err) {
            write(new byte[] {(byte) value}, 0, 1);
            return;
        }
        position = position();
        Disk.writeByte(file(writable), position++, value);
    }

    void write(byte[] source, int offset, int length) throws IOException {
        checkBounds(source, offset, length);
        if (this == out || this == err) {
            PrintStream.writeTo(this == out ? 1 : 2, source, offset, length);
        } else if (length > 0) {
            position = position();
            Disk.write(file(writable), position, source, offset, length);
            position += length;
        }
    }

    void close() {
        if (fd < 0) return;
        Disk.close(fd);
        fd = CLOSED;
    }
}
