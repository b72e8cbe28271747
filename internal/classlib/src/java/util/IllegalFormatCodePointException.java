package java.util;

public class IllegalFormatCodePointException extends IllegalFormatException {
    IllegalFormatCodePointException(String message) { super(message); }
}
