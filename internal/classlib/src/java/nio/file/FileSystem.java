package java.nio.file;

import java.util.List;
import java.util.regex.Pattern;

public class FileSystem {
    FileSystem() {}

    public Path getPath(String first, String... more) { return Path.of(first, more); }
    public String getSeparator() { return "/"; }
    public boolean isOpen() { return true; }
    public boolean isReadOnly() { return false; }
    public Iterable<Path> getRootDirectories() { return List.of(Path.of("/")); }

    public PathMatcher getPathMatcher(String syntaxAndPattern) {
        int colon = syntaxAndPattern.indexOf(':');
        if (colon <= 0) throw new IllegalArgumentException();
        String syntax = syntaxAndPattern.substring(0, colon), text = syntaxAndPattern.substring(colon + 1);
        Pattern pattern = switch (syntax.toLowerCase()) {
            case "glob" -> sun.nio.fs.Globs.compile(text);
            case "regex" -> Pattern.compile(text);
            default -> throw new UnsupportedOperationException("Syntax '" + syntax + "' not recognized");
        };
        return path -> pattern.matcher(path.toString()).matches();
    }
}
