package java.util;

/** The details are read back from the message, which is all that the native formatter gives. */
public class IllegalFormatException extends IllegalArgumentException {
    IllegalFormatException(String message) { super(message); }

    static String quoting(String before, String detail) { return before + "'" + Objects.requireNonNull(detail) + "'"; }

    final String quoted() { return getMessage().substring(getMessage().indexOf('\'') + 1, getMessage().length() - 1); }
}
