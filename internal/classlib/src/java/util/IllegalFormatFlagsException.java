package java.util;

public class IllegalFormatFlagsException extends IllegalFormatException {
    IllegalFormatFlagsException(String message) { super(message); }
}
