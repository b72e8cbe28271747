package java.util;

public class MissingFormatWidthException extends IllegalFormatException {
    MissingFormatWidthException(String message) { super(message); }
}
