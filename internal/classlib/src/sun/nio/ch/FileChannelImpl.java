package sun.nio.ch;

import java.io.FileDescriptor;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.*;

public class FileChannelImpl extends FileChannel {
    /** Bytes pass through an array of this size, where the JDK's use a direct buffer. */
    private static final int PIECE = 1024;

    private final FileDescriptor fd;
    private final byte[] piece = new byte[PIECE];

    public FileChannelImpl(FileDescriptor fd) { this.fd = fd; }

    private FileDescriptor open() throws IOException {
        if (!fd.valid()) throw new ClosedChannelException();
        return fd;
    }

    public boolean isOpen() { return fd.valid(); }
    public void close() throws IOException { fd.close(); }
    public long position() throws IOException { return open().position(); }
    public long size() throws IOException { return open().length(); }
    public void force(boolean metadata) throws IOException { open(); }

    public FileChannel position(long position) throws IOException {
        if (position < 0) throw new IllegalArgumentException();
        open().position = position;
        return this;
    }

    public FileChannel truncate(long size) throws IOException {
        if (size < 0) throw new IllegalArgumentException("Negative size");
        if (!open().writable) throw new NonWritableChannelException();
        fd.setLength(Math.min(size, size()));
        return this;
    }

    public int read(ByteBuffer target) throws IOException {
        if (!open().readable) throw new NonReadableChannelException();
        int total = 0;
        for (int count; target.hasRemaining(); total += count) {
            count = fd.read(piece, 0, Math.min(PIECE, target.remaining()));
            if (count < 0) return total == 0 ? -1 : total;
            target.put(piece, 0, count);
        }
        return total;
    }

    public int write(ByteBuffer source) throws IOException {
        if (!open().writable) throw new NonWritableChannelException();
        int total = source.remaining();
        while (source.hasRemaining()) {
            int count = Math.min(PIECE, source.remaining());
            source.get(piece, 0, count);
            fd.write(piece, 0, count);
        }
        return total;
    }

    private int at(long position, ByteBuffer buffer, boolean writing) throws IOException {
        if (position < 0) throw new IllegalArgumentException("Negative position");
        long before = open().position;
        try {
            fd.position = position;
            return writing ? write(buffer) : read(buffer);
        } finally {
            fd.position = before;
        }
    }

    public int read(ByteBuffer target, long position) throws IOException { return at(position, target, false); }
    public int write(ByteBuffer source, long position) throws IOException { return at(position, source, true); }

    public long transferTo(long position, long count, WritableByteChannel target) throws IOException {
        ByteBuffer buffer = ByteBuffer.allocate(PIECE);
        long done = 0;
        while (done < count && read(buffer.clear().limit((int) Math.min(PIECE, count - done)), position + done) > 0) done += target.write(buffer.flip());
        return done;
    }

    public long transferFrom(ReadableByteChannel source, long position, long count) throws IOException {
        ByteBuffer buffer = ByteBuffer.allocate(PIECE);
        long done = 0;
        while (done < count && source.read(buffer.clear().limit((int) Math.min(PIECE, count - done))) > 0) done += write(buffer.flip(), position + done);
        return done;
    }
}
