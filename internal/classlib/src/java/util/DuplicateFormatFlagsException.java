package java.util;

public class DuplicateFormatFlagsException extends IllegalFormatException {
    public DuplicateFormatFlagsException(String flags) { super(quoting("Flags = ", flags)); }

    public String getFlags() { return quoted(); }
}
