package java.util;

public class FormatFlagsConversionMismatchException extends IllegalFormatException {
    public FormatFlagsConversionMismatchException(String flags, char conversion) { super("Conversion = " + conversion + ", Flags = ".concat(flags)); }

    public char getConversion() { return getMessage().charAt("Conversion = ".length()); }
    public String getFlags() { return getMessage().substring("Conversion = c, Flags = ".length()); }
}
