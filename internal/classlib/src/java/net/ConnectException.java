package java.net;

public class ConnectException extends java.io.IOException {
    public ConnectException() {}
    public ConnectException(String message) { super(message); }
}
