package java.security;

public class KeyException extends GeneralSecurityException {
    public KeyException() {}
    public KeyException(String message) { super(message); }
}
