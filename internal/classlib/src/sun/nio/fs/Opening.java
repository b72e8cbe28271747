package sun.nio.fs;

import static java.nio.file.StandardOpenOption.*;

import heaptest.Disk;
import java.io.FileDescriptor;
import java.io.IOException;
import java.nio.file.*;
import java.util.Arrays;
import java.util.List;

/** How java.nio.file opens a file, and words the system's errors. */
public final class Opening {
    private Opening() {}

    /** To this package, the empty path is the working directory. */
    public static String text(Path path) { return path.toString().isEmpty() ? "." : path.toString(); }

    public static int check(int result, Path path, Path other) throws IOException {
        if (result >= 0) return result;
        String file = path.toString(), second = other == null ? null : other.toString();
        throw switch (result) {
            case Disk.MISSING -> new NoSuchFileException(file, second, null);
            case Disk.EXISTS -> new FileAlreadyExistsException(file, second, null);
            case Disk.NOT_EMPTY -> new DirectoryNotEmptyException(file);
            default -> new FileSystemException(file, second, Disk.reason(result));
        };
    }

    public static int find(Path path) throws IOException { return check(Disk.find(text(path)), path, null); }

    public static FileDescriptor open(Path path, OpenOption... given) throws IOException {
        List<OpenOption> options = Arrays.asList(given);
        boolean append = options.contains(APPEND), write = append || options.contains(WRITE), read = !write || options.contains(READ);
        if (append && read) throw new IllegalArgumentException("READ + APPEND not allowed");
        if (append && options.contains(TRUNCATE_EXISTING)) throw new IllegalArgumentException("APPEND + TRUNCATE_EXISTING not allowed");
        int file = Disk.find(text(path));
        if (write && (options.contains(CREATE_NEW) || file == Disk.MISSING && options.contains(CREATE))) file = Disk.create(text(path), false);
        if (Disk.isDirectory(check(file, path, null))) {
            if (!write) throw new IOException(Disk.reason(Disk.IS_DIRECTORY));
            check(Disk.IS_DIRECTORY, path, null);
        }
        if (write && options.contains(TRUNCATE_EXISTING)) Disk.resize(file, 0);
        FileDescriptor opened = new FileDescriptor(file, read, write, append);
        opened.ofChannel = true;
        if (options.contains(DELETE_ON_CLOSE)) Disk.remove(text(path));
        return opened;
    }

    /** With no options, it replaces the file. */
    public static FileDescriptor openToWrite(Path path, OpenOption... options) throws IOException {
        if (options.length == 0) return open(path, CREATE, TRUNCATE_EXISTING, WRITE);
        if (Arrays.asList(options).contains(READ)) throw new IllegalArgumentException("READ not allowed");
        OpenOption[] all = Arrays.copyOf(options, options.length + 1, OpenOption[].class);
        all[options.length] = WRITE;
        return open(path, all);
    }
}
