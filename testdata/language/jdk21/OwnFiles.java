import java.io.*;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.nio.file.attribute.*;
import java.util.*;
import java.util.concurrent.Callable;
import java.util.stream.*;

public class OwnFiles {
    static Path home;

    static void show(Callable<?> work) {
        Object result;
        try {
            result = work.call();
        } catch (Exception e) {
            result = e;
        }
        System.out.println(String.valueOf(result).replace(home.toString(), "~"));
    }

    static List<String> sorted(Stream<Path> paths) { return paths.map(p -> home.relativize(p).toString()).sorted().toList(); }

    public static void main(String[] args) throws Exception {
        home = Files.createTempDirectory("own");
        paths();
        streams();
        trees();
        channels();
        try (Stream<Path> all = Files.walk(home)) {
            all.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
        }
        show(() -> Files.exists(home));
    }

    static void paths() {
        String[] texts = {"", "/", "a", "a/b/../c/./d.txt", "/x//y/", "../..", "/..", "a/b"};
        for (String text : texts) {
            Path p = Path.of(text);
            File f = new File(text);
            show(() -> Arrays.asList(p, p.getFileName(), p.getParent(), p.getRoot(), p.getNameCount(), p.normalize(), p.hashCode(), p.resolveSibling("s"), f.getName(), f.getParent(), f.hashCode(), new File(f, "k")));
            for (String other : texts) show(() -> p.resolve(other) + " " + p.startsWith(other) + " " + p.endsWith(other) + " " + p.relativize(Path.of(other)));
        }
        show(() -> Paths.get("a", "", "b", "c").subpath(1, 3));
        show(() -> Path.of("a").getName(1));
        for (String glob : List.of("*.{java,txt}", "**/?.txt", "[!a-c]*", "{a")) {
            show(() -> Stream.of("A.java", "d/x.txt", "b.txt").map(Path::of).filter(FileSystems.getDefault().getPathMatcher("glob:" + glob)::matches).toList());
        }
    }

    static void streams() throws Exception {
        File notes = new File(home.toFile(), "notes.txt");
        show(() -> new FileReader(notes));
        show(() -> new Scanner(notes));
        show(() -> new FileWriter(new File(notes, "below")));
        show(() -> new FileInputStream(home.toFile()));
        try (PrintWriter out = new PrintWriter(notes)) {
            out.printf("one 1%ntwo 2%n");
            show(notes::length);
        }
        try (BufferedWriter out = new BufferedWriter(new FileWriter(notes, true))) {
            out.write("caf\u00e9 3");
            out.newLine();
        }
        try (Scanner in = new Scanner(notes)) {
            while (in.hasNext()) show(() -> in.next().length() + in.nextInt());
        }
        show(() -> List.of(notes.length(), notes.isFile(), notes.createNewFile(), notes.mkdir(), notes.list() == null, notes.canRead()));
        show(() -> new FileOutputStream(new File(notes, "below")));
        FileInputStream in = new FileInputStream(notes);
        show(() -> List.of(in.read(), in.skip(3), in.available(), notes.delete(), in.readAllBytes().length, in.read()));
        in.close();
        show(in::read);
        try (RandomAccessFile file = new RandomAccessFile(notes, "rw")) {
            file.writeInt(7);
            file.writeUTF("hi");
            file.seek(20);
            file.writeBytes("a\r\nb");
            file.seek(0);
            show(() -> List.of(file.readInt(), file.readUTF(), file.skipBytes(12), file.readLine(), file.readLine(), file.getFilePointer(), file.length()));
            show(file::readLong);
            file.setLength(2);
            show(file::getFilePointer);
        }
        try (RandomAccessFile file = new RandomAccessFile(notes, "r")) {
            show(() -> { file.write(1); return null; });
        }
        File deep = new File(home.toFile(), "p/q/r");
        show(() -> List.of(deep.mkdir(), deep.mkdirs(), deep.mkdirs(), deep.getParentFile().delete(), notes.renameTo(new File(deep, "n")), Arrays.asList(deep.listFiles(File::isFile))));
        new PrintStream(new FileOutputStream(FileDescriptor.out), true).println("straight out");
    }

    static void trees() throws Exception {
        Path a = home.resolve("a.txt"), b = home.resolve("d/e/b.txt");
        show(() -> Files.readString(a));
        show(() -> Files.writeString(b, "x"));
        show(() -> Files.writeString(a, "x", StandardOpenOption.APPEND));
        show(() -> Files.write(a, List.of("one", "two")));
        show(() -> Files.writeString(a, "three", StandardOpenOption.APPEND));
        show(() -> Files.writeString(a, "x", StandardOpenOption.CREATE_NEW));
        show(() -> Files.writeString(a, "O", StandardOpenOption.CREATE));
        show(() -> Files.readAllLines(a) + " " + Files.size(a) + " " + Files.lines(a).map(String::length).toList());
        show(() -> Files.createDirectories(b.getParent()));
        show(() -> Files.createDirectory(b.getParent()));
        show(() -> Files.createDirectories(a));
        show(() -> Files.copy(a, b));
        show(() -> Files.copy(a, b));
        show(() -> Files.mismatch(a, b) + " " + Files.isSameFile(a, b));
        show(() -> Files.move(a, b));
        show(() -> Files.move(a, home.resolve("none/x")));
        show(() -> Files.move(a, b, StandardCopyOption.REPLACE_EXISTING));
        show(() -> Files.deleteIfExists(b.getParent()));
        show(() -> Files.deleteIfExists(a));
        show(() -> Files.list(b));
        show(() -> Files.readString(b.getParent()));
        show(() -> Files.readString(Files.write(a, new byte[] {'a', (byte) 0xe9, 'b', 'c'})));
        show(() -> Files.readAllLines(a));
        show(() -> Files.readString(a, StandardCharsets.ISO_8859_1).length());
        show(() -> Files.getLastModifiedTime(Files.setLastModifiedTime(a, FileTime.fromMillis(1_700_000_000_120L))));
        show(() -> sorted(Files.walk(home)) + " " + sorted(Files.walk(home, 1)) + " " + sorted(Files.find(home, 9, (p, at) -> at.isRegularFile() && at.size() > 2)));
        show(() -> sorted(StreamSupport.stream(Files.newDirectoryStream(home, "*.txt").spliterator(), false)));
        Files.walkFileTree(home.resolve("d"), new SimpleFileVisitor<>() {
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                show(() -> file + " " + attributes.size());
                return FileVisitResult.CONTINUE;
            }

            public FileVisitResult postVisitDirectory(Path directory, IOException failure) {
                show(() -> "left " + directory);
                return FileVisitResult.CONTINUE;
            }
        });
    }

    static void channels() throws Exception {
        Path path = home.resolve("bytes");
        FileChannel channel = FileChannel.open(path, StandardOpenOption.CREATE, StandardOpenOption.READ, StandardOpenOption.WRITE);
        ByteBuffer buffer = ByteBuffer.allocate(8);
        show(() -> List.of(channel.write(ByteBuffer.wrap("hello, channel".getBytes())), channel.read(buffer), channel.read(buffer, 7), channel.position(), channel.truncate(5).size()));
        try (FileChannel copy = new FileOutputStream(path + ".copy").getChannel()) {
            show(() -> channel.transferTo(1, 100, copy) + " " + Files.readString(Path.of(path + ".copy")));
            show(() -> copy.read(buffer));
        }
        channel.close();
        show(channel::size);
    }
}
