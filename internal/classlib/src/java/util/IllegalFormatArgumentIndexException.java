package java.util;

class IllegalFormatArgumentIndexException extends IllegalFormatException {
    IllegalFormatArgumentIndexException(String message) { super(message); }
}
