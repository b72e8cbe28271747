package java.util;

public class IllegalFormatFlagsException extends IllegalFormatException {
    public IllegalFormatFlagsException(String flags) { super(quoting("Flags = ", flags)); }

    public String getFlags() { return quoted(); }
}
