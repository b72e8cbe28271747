package java.nio.channels;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.OpenOption;
import java.nio.file.Path;

public abstract class FileChannel implements SeekableByteChannel {
    protected FileChannel() {}

    public static FileChannel open(Path path, OpenOption... options) throws IOException { return new sun.nio.ch.FileChannelImpl(sun.nio.fs.Opening.open(path, options)); }

    public abstract FileChannel position(long position) throws IOException;
    public abstract FileChannel truncate(long size) throws IOException;
    public abstract int read(ByteBuffer target, long position) throws IOException;
    public abstract int write(ByteBuffer source, long position) throws IOException;
    public abstract void force(boolean metadata) throws IOException;
    public abstract long transferTo(long position, long count, WritableByteChannel target) throws IOException;
    public abstract long transferFrom(ReadableByteChannel source, long position, long count) throws IOException;
}
