package java.util;

public class MissingFormatArgumentException extends IllegalFormatException {
    MissingFormatArgumentException(String message) { super(message); }
}
