package java.util;

public class UnknownFormatConversionException extends IllegalFormatException {
    UnknownFormatConversionException(String message) { super(message); }
}
