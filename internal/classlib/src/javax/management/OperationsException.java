package javax.management;

public class OperationsException extends JMException {
    public OperationsException() {}
    public OperationsException(String message) { super(message); }
}
