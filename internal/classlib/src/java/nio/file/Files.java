package java.nio.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static sun.nio.fs.Opening.check;
import static sun.nio.fs.Opening.text;

import heaptest.Disk;
import java.io.*;
import java.nio.channels.FileChannel;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.Charset;
import java.nio.charset.MalformedInputException;
import java.nio.file.attribute.*;
import java.util.*;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import sun.nio.fs.Opening;

public final class Files {
    private Files() {}

    public static boolean exists(Path path, LinkOption... options) { return Disk.find(text(path)) >= 0; }
    public static boolean notExists(Path path, LinkOption... options) { return Disk.find(text(path)) == Disk.MISSING; }
    public static boolean isDirectory(Path path, LinkOption... options) { return Disk.namesDirectory(text(path)); }
    public static boolean isRegularFile(Path path, LinkOption... options) { return Disk.namesFile(text(path)); }
    public static boolean isSymbolicLink(Path path) { return false; }
    public static boolean isReadable(Path path) { return exists(path); }
    public static boolean isWritable(Path path) { return exists(path); }
    public static boolean isExecutable(Path path) { return isDirectory(path); }
    public static boolean isHidden(Path path) throws IOException { return path.toFile().isHidden(); }
    public static boolean isSameFile(Path a, Path b) throws IOException { return a.equals(b) || Opening.find(a) == Opening.find(b); }
    public static long size(Path path) throws IOException { return Disk.size(Opening.find(path)); }
    public static FileTime getLastModifiedTime(Path path, LinkOption... options) throws IOException { return FileTime.fromMillis(Disk.modified(Opening.find(path))); }

    public static Path setLastModifiedTime(Path path, FileTime time) throws IOException {
        Disk.setModified(Opening.find(path), time.toMillis());
        return path;
    }

    public static <A extends BasicFileAttributes> A readAttributes(Path path, Class<A> type, LinkOption... options) throws IOException {
        return type.cast(new sun.nio.fs.UnixFileAttributes(Opening.find(path)));
    }

    private static Path create(Path path, boolean directory) throws IOException {
        check(Disk.create(text(path), directory), path, null);
        return path;
    }

    public static Path createFile(Path path, FileAttribute<?>... attributes) throws IOException { return create(path, false); }
    public static Path createDirectory(Path path, FileAttribute<?>... attributes) throws IOException { return create(path, true); }

    public static Path createDirectories(Path path, FileAttribute<?>... attributes) throws IOException {
        if (path.getParent() != null && !exists(path.getParent())) createDirectories(path.getParent());
        return isDirectory(path) ? path : create(path, true);
    }

    private static Path temporary(Path directory, String prefix, String suffix) {
        String name = (prefix == null ? "" : prefix) + Disk.nextTemporary() + suffix;
        if (name.contains("/")) throw new IllegalArgumentException("Invalid prefix or suffix");
        return directory.resolve(name);
    }

    public static Path createTempFile(String prefix, String suffix, FileAttribute<?>... attributes) throws IOException { return createTempFile(Path.of("/tmp"), prefix, suffix); }
    public static Path createTempDirectory(String prefix, FileAttribute<?>... attributes) throws IOException { return createTempDirectory(Path.of("/tmp"), prefix); }
    public static Path createTempDirectory(Path directory, String prefix, FileAttribute<?>... attributes) throws IOException { return create(temporary(directory, prefix, ""), true); }

    public static Path createTempFile(Path directory, String prefix, String suffix, FileAttribute<?>... attributes) throws IOException {
        return create(temporary(directory, prefix, suffix == null ? ".tmp" : suffix), false);
    }

    public static void delete(Path path) throws IOException { check(Disk.remove(text(path)), path, null); }

    public static boolean deleteIfExists(Path path) throws IOException {
        if (notExists(path)) return false;
        delete(path);
        return true;
    }

    private static void makeWay(Path target, CopyOption[] options) throws IOException {
        if (Arrays.asList(options).contains(StandardCopyOption.REPLACE_EXISTING)) deleteIfExists(target);
        else if (exists(target)) throw new FileAlreadyExistsException(target.toString());
    }

    public static Path move(Path source, Path target, CopyOption... options) throws IOException {
        if (!Arrays.asList(options).contains(StandardCopyOption.ATOMIC_MOVE)) {
            if (Opening.find(source) == Disk.find(text(target))) return target;
            makeWay(target, options);
        }
        check(Disk.rename(text(source), text(target)), source, target);
        return target;
    }

    public static Path copy(Path source, Path target, CopyOption... options) throws IOException {
        if (Opening.find(source) == Disk.find(text(target))) return target;
        makeWay(target, options);
        if (isDirectory(source)) return create(target, true);
        try (OutputStream out = newOutputStream(target)) {
            copy(source, out);
        }
        return Arrays.asList(options).contains(StandardCopyOption.COPY_ATTRIBUTES) ? setLastModifiedTime(target, getLastModifiedTime(source)) : target;
    }

    public static long copy(InputStream in, Path target, CopyOption... options) throws IOException {
        makeWay(target, options);
        try (OutputStream out = newOutputStream(target)) {
            return in.transferTo(out);
        }
    }

    public static long copy(Path source, OutputStream out) throws IOException {
        try (InputStream in = newInputStream(source)) {
            return in.transferTo(out);
        }
    }

    public static long mismatch(Path first, Path second) throws IOException {
        int a = Opening.find(first), b = Opening.find(second);
        for (long at = 0; at < Math.max(Disk.length(a), Disk.length(b)); at++) {
            if (Disk.readByte(a, at) != Disk.readByte(b, at)) return at;
        }
        return -1;
    }

    public static InputStream newInputStream(Path path, OpenOption... options) throws IOException {
        for (OpenOption option : options) {
            if (option == StandardOpenOption.WRITE || option == StandardOpenOption.APPEND) throw new UnsupportedOperationException("'" + option + "' not allowed");
        }
        return new FileInputStream(Opening.open(path, options));
    }

    public static OutputStream newOutputStream(Path path, OpenOption... options) throws IOException { return new FileOutputStream(Opening.openToWrite(path, options)); }
    public static SeekableByteChannel newByteChannel(Path path, OpenOption... options) throws IOException { return FileChannel.open(path, options); }
    public static BufferedReader newBufferedReader(Path path) throws IOException { return newBufferedReader(path, UTF_8); }
    public static BufferedWriter newBufferedWriter(Path path, OpenOption... options) throws IOException { return newBufferedWriter(path, UTF_8, options); }

    /** It refuses bytes that are not of the charset, which our decoders have replaced. */
    public static BufferedReader newBufferedReader(Path path, Charset charset) throws IOException {
        return new BufferedReader(new InputStreamReader(newInputStream(path), charset) {
            private boolean sound; // the file itself has the replacement character

            public int read(char[] target, int offset, int length) throws IOException {
                int count = super.read(target, offset, length);
                for (int i = 0; i < count && !sound; i++) {
                    if (target[offset + i] == '\ufffd') sound = charset.newDecoder().decode(java.nio.ByteBuffer.wrap(readAllBytes(path))) != null;
                }
                return count;
            }
        });
    }

    public static BufferedWriter newBufferedWriter(Path path, Charset charset, OpenOption... options) throws IOException {
        return new BufferedWriter(new OutputStreamWriter(newOutputStream(path, options), charset));
    }

    public static byte[] readAllBytes(Path path) throws IOException {
        try (InputStream in = newInputStream(path)) {
            byte[] bytes = new byte[in.available()];
            in.read(bytes);
            return bytes;
        }
    }

    public static String readString(Path path) throws IOException { return readString(path, UTF_8); }

    public static String readString(Path path, Charset charset) throws IOException {
        byte[] bytes = readAllBytes(path);
        String text = new String(bytes, charset);
        int bad = text.indexOf('\ufffd') < 0 ? -1 : Arrays.mismatch(text.getBytes(charset), bytes);
        if (bad < 0) return text;
        boolean startsThree = charset == UTF_8 && bad < bytes.length && (bytes[bad] & 0xf0) == 0xe0;
        throw new MalformedInputException(startsThree ? Math.min(3, bytes.length - bad) : 1);
    }

    public static List<String> readAllLines(Path path) throws IOException { return readAllLines(path, UTF_8); }

    public static List<String> readAllLines(Path path, Charset charset) throws IOException {
        try (BufferedReader in = newBufferedReader(path, charset)) {
            List<String> lines = new ArrayList<>();
            for (String line; (line = in.readLine()) != null; ) lines.add(line);
            return lines;
        }
    }

    public static Stream<String> lines(Path path) throws IOException { return lines(path, UTF_8); }

    public static Stream<String> lines(Path path, Charset charset) throws IOException {
        BufferedReader in = newBufferedReader(path, charset);
        return in.lines().onClose(() -> {
            try {
                in.close();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    public static Path write(Path path, byte[] bytes, OpenOption... options) throws IOException {
        try (OutputStream out = newOutputStream(path, options)) {
            out.write(bytes);
        }
        return path;
    }

    public static Path write(Path path, Iterable<? extends CharSequence> lines, OpenOption... options) throws IOException { return write(path, lines, UTF_8, options); }

    public static Path write(Path path, Iterable<? extends CharSequence> lines, Charset charset, OpenOption... options) throws IOException {
        try (BufferedWriter out = newBufferedWriter(path, charset, options)) {
            for (CharSequence line : lines) out.append(line).append('\n');
        }
        return path;
    }

    public static Path writeString(Path path, CharSequence text, OpenOption... options) throws IOException { return writeString(path, text, UTF_8, options); }

    public static Path writeString(Path path, CharSequence text, Charset charset, OpenOption... options) throws IOException {
        if (!charset.newEncoder().canEncode(text)) throw new java.nio.charset.UnmappableCharacterException(1);
        return write(path, text.toString().getBytes(charset), options);
    }

    private static Stream<Path> stream(Iterator<Path> paths) { return StreamSupport.stream(Spliterators.spliteratorUnknownSize(paths, Spliterator.DISTINCT), false); }

    public static Stream<Path> list(Path directory) throws IOException { return stream(FileTreeWalker.entries(directory).iterator()); }
    public static Stream<Path> walk(Path start, FileVisitOption... options) throws IOException { return walk(start, Integer.MAX_VALUE); }
    public static Stream<Path> walk(Path start, int depth, FileVisitOption... options) throws IOException { return stream(new FileTreeWalker(start, depth)); }

    public static Stream<Path> find(Path start, int depth, BiPredicate<Path, BasicFileAttributes> wanted, FileVisitOption... options) throws IOException {
        return walk(start, depth).filter(path -> exists(path) && wanted.test(path, new sun.nio.fs.UnixFileAttributes(Disk.find(text(path)))));
    }

    public static Path walkFileTree(Path start, FileVisitor<? super Path> visitor) throws IOException { return walkFileTree(start, null, Integer.MAX_VALUE, visitor); }

    public static Path walkFileTree(Path start, Set<FileVisitOption> options, int depth, FileVisitor<? super Path> visitor) throws IOException {
        FileTreeWalker.visit(start, depth, visitor);
        return start;
    }

    public static DirectoryStream<Path> newDirectoryStream(Path directory) throws IOException { return newDirectoryStream(directory, path -> true); }

    public static DirectoryStream<Path> newDirectoryStream(Path directory, String glob) throws IOException {
        PathMatcher matcher = directory.getFileSystem().getPathMatcher("glob:" + glob);
        return newDirectoryStream(directory, path -> matcher.matches(path.getFileName()));
    }

    public static DirectoryStream<Path> newDirectoryStream(Path directory, DirectoryStream.Filter<? super Path> filter) throws IOException {
        List<Path> kept = new ArrayList<>();
        for (Path entry : FileTreeWalker.entries(directory)) if (filter.accept(entry)) kept.add(entry);
        return new DirectoryStream<Path>() {
            private String refusal;

            public Iterator<Path> iterator() {
                if (refusal != null) throw new IllegalStateException(refusal);
                refusal = "Iterator already obtained";
                return kept.iterator();
            }

            public void close() { refusal = "Directory stream is closed"; }
        };
    }

    /** By the commonest endings. A real host knows many more. */
    public static String probeContentType(Path path) throws IOException {
        String name = String.valueOf(path.getFileName()), ending = name.substring(name.lastIndexOf('.') + 1);
        if (!name.contains(".")) return null;
        return switch (ending) {
            case "txt" -> "text/plain";
            case "html", "css", "csv" -> "text/" + ending;
            case "png", "gif", "jpeg" -> "image/" + ending;
            case "jpg" -> "image/jpeg";
            case "json", "pdf", "zip" -> "application/" + ending;
            default -> throw heaptest.VM.notSimulated("the content type of a file that ends in ." + ending);
        };
    }
}
