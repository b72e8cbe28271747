package java.util.logging;

import java.io.Serializable;
import java.util.Objects;

public class LogRecord implements Serializable {
    private static long globalSequenceNumber;

    private Level level;
    private String message, loggerName, sourceClassName, sourceMethodName;
    private Object[] parameters;
    private Throwable thrown;
    private long sequenceNumber = globalSequenceNumber++;
    //#if Library.RecordsHaveInstants
    private java.time.Instant instant = java.time.Instant.now();
    //#if Library.RecordsHaveLongIDs
    private long longThreadID = Thread.currentThread().getId();

    public long getLongThreadID() { return longThreadID; }
    //#endif

    public long getMillis() { return instant.toEpochMilli(); }
    public void setMillis(long millis) { instant = java.time.Instant.ofEpochMilli(millis); }
    public java.time.Instant getInstant() { return instant; }
    public void setInstant(java.time.Instant instant) { this.instant = Objects.requireNonNull(instant); }
    //#else
    private long millis = System.currentTimeMillis();

    public long getMillis() { return millis; }
    public void setMillis(long millis) { this.millis = millis; }
    //#endif

    private int threadID = (int) Thread.currentThread().getId();
    private boolean needToInferCaller = true;
    private Object resourceBundle, resourceBundleName; // only take their room

    public LogRecord(Level level, String message) {
        this.level = Objects.requireNonNull(level);
        this.message = message;
    }

    public Level getLevel() { return level; }
    public void setLevel(Level level) { this.level = Objects.requireNonNull(level); }
    public String getMessage() { return message; }
    public void setMessage(String message) { this.message = message; }
    public String getLoggerName() { return loggerName; }
    public void setLoggerName(String loggerName) { this.loggerName = loggerName; }
    public Object[] getParameters() { return parameters; }
    public void setParameters(Object[] parameters) { this.parameters = parameters; }
    public Throwable getThrown() { return thrown; }
    public void setThrown(Throwable thrown) { this.thrown = thrown; }
    public long getSequenceNumber() { return sequenceNumber; }
    public void setSequenceNumber(long sequenceNumber) { this.sequenceNumber = sequenceNumber; }
    public int getThreadID() { return threadID; }
    public void setThreadID(int threadID) { this.threadID = threadID; }
    public String getSourceClassName() { return located().sourceClassName; }
    public String getSourceMethodName() { return located().sourceMethodName; }

    public void setSourceClassName(String name) {
        sourceClassName = name;
        needToInferCaller = false;
    }

    public void setSourceMethodName(String name) {
        sourceMethodName = name;
        needToInferCaller = false;
    }

    /** The source is whoever called a Logger, on the stack of the first to ask. */
    private LogRecord located() {
        if (!needToInferCaller) return this;
        needToInferCaller = false;
        boolean inLogger = false;
        for (StackTraceElement frame : new Throwable().getStackTrace()) {
            boolean logging = frame.getClassName().equals("java.util.logging.Logger");
            if (inLogger && !logging) {
                sourceClassName = frame.getClassName();
                sourceMethodName = frame.getMethodName();
                break;
            }
            inLogger = logging;
        }
        return this;
    }
}
