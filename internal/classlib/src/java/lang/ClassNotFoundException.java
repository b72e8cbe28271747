package java.lang;

public class ClassNotFoundException extends ReflectiveOperationException {
    public ClassNotFoundException() {}

    public ClassNotFoundException(String message) { super(message); }

    public ClassNotFoundException(String message, Throwable cause) { super(message, cause); }
}
