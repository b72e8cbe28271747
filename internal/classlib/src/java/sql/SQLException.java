package java.sql;

public class SQLException extends Exception {
    private String SQLState;
    private int vendorCode;
    private SQLException next;

    public SQLException() {}
    public SQLException(String message) { super(message); }
    public SQLException(Throwable cause) { super(cause); }
    public SQLException(String message, Throwable cause) { super(message, cause); }
    public SQLException(String message, String state) { this(message, state, 0); }
    public SQLException(String message, String state, Throwable cause) { this(message, state, 0, cause); }

    public SQLException(String message, String state, int code) {
        super(message);
        SQLState = state;
        vendorCode = code;
    }

    public SQLException(String message, String state, int code, Throwable cause) {
        this(message, state, code);
        initCause(cause);
    }

    public String getSQLState() { return SQLState; }
    public int getErrorCode() { return vendorCode; }
    public SQLException getNextException() { return next; }

    public void setNextException(SQLException last) {
        if (next == null) next = last;
        else next.setNextException(last);
    }
}
