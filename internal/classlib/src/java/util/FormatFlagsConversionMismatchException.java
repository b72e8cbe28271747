package java.util;

public class FormatFlagsConversionMismatchException extends IllegalFormatException {
    FormatFlagsConversionMismatchException(String message) { super(message); }
}
