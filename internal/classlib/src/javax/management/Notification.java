package javax.management;

public class Notification extends java.util.EventObject {
    private final String type, message;
    private final long sequenceNumber, timeStamp;
    private Object userData;

    public Notification(String type, Object source, long sequenceNumber, long timeStamp, String message) {
        super(source);
        this.type = type;
        this.sequenceNumber = sequenceNumber;
        this.timeStamp = timeStamp;
        this.message = message;
    }

    public String getType() { return type; }
    public String getMessage() { return message; }
    public long getSequenceNumber() { return sequenceNumber; }
    public long getTimeStamp() { return timeStamp; }
    public Object getUserData() { return userData; }
    public void setUserData(Object userData) { this.userData = userData; }
    public String toString() { return super.toString() + "[type=" + type + "][message=" + message + "]"; }
}
