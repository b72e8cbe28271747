package java.util;

public class DuplicateFormatFlagsException extends IllegalFormatException {
    DuplicateFormatFlagsException(String message) { super(message); }
}
