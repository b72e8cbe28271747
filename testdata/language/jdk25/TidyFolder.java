void main() throws IOException {
    Path root = Files.createTempDirectory("downloads");
    for (String name : List.of("cat.JPG", "notes.txt", "dog.jpg", "song.mp3", "README")) Files.writeString(root.resolve(name), name.repeat(name.length()));
    List<Path> files;
    try (var listing = Files.list(root)) {
        files = listing.sorted().toList();
    }
    for (Path file : files) {
        String name = file.getFileName().toString();
        Path folder = Files.createDirectories(root.resolve(name.contains(".") ? name.substring(name.lastIndexOf('.') + 1).toLowerCase() : "other"));
        Files.move(file, folder.resolve(name), StandardCopyOption.ATOMIC_MOVE);
    }
    try (var walk = Files.walk(root)) {
        for (Path path : walk.skip(1).sorted().toList()) {
            var attributes = Files.readAttributes(path, BasicFileAttributes.class);
            IO.println("  ".repeat(root.relativize(path).getNameCount()) + path.getFileName() + (attributes.isDirectory() ? "/" : " " + attributes.size() + " B"));
        }
    }
    try {
        Files.delete(root.resolve("jpg"));
    } catch (DirectoryNotEmptyException _) {
        IO.println("jpg is not empty");
    }
    try (var walk = Files.walk(root)) {
        IO.println(walk.sorted(Comparator.reverseOrder()).map(Path::toFile).filter(File::delete).count() + " removed");
    }
}
