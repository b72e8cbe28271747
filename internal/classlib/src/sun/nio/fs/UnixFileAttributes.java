package sun.nio.fs;

import heaptest.Disk;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;

public record UnixFileAttributes(FileTime creationTime, FileTime lastModifiedTime, boolean isDirectory, long size, Object fileKey) implements BasicFileAttributes {
    public UnixFileAttributes(int file) {
        this(FileTime.fromMillis(Disk.created(file)), FileTime.fromMillis(Disk.modified(file)), Disk.isDirectory(file), Disk.size(file), file);
    }

    public FileTime lastAccessTime() { return lastModifiedTime; }
    public boolean isRegularFile() { return !isDirectory; }
    public boolean isSymbolicLink() { return false; }
    public boolean isOther() { return false; }
}
