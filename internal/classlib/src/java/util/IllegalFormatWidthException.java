package java.util;

public class IllegalFormatWidthException extends IllegalFormatException {
    IllegalFormatWidthException(String message) { super(message); }
}
