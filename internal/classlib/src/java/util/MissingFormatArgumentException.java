package java.util;

public class MissingFormatArgumentException extends IllegalFormatException {
    public MissingFormatArgumentException(String specifier) { super(quoting("Format specifier ", specifier)); }

    public String getFormatSpecifier() { return quoted(); }
}
