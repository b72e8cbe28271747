package java.util;

public class IllegalFormatPrecisionException extends IllegalFormatException {
    IllegalFormatPrecisionException(String message) { super(message); }
}
