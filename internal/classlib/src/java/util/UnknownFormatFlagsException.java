package java.util;

public class UnknownFormatFlagsException extends IllegalFormatException {
    public UnknownFormatFlagsException(String flags) { super("Flags = ".concat(flags)); }

    public String getFlags() { return getMessage().substring("Flags = ".length()); }
}
