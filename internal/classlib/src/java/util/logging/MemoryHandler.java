package java.util.logging;

import java.util.Objects;

/** Keeps the latest records, with their parameters, and passes them on when one is grave enough. */
public class MemoryHandler extends Handler {
    private final Handler target;
    private final LogRecord[] buffer;
    private final int size;
    private Level pushLevel;
    private int start, count;

    public MemoryHandler(Handler target, int size, Level pushLevel) {
        this.target = Objects.requireNonNull(target);
        this.pushLevel = Objects.requireNonNull(pushLevel);
        if (size <= 0) throw new IllegalArgumentException();
        setFormatter(new SimpleFormatter());
        buffer = new LogRecord[this.size = size];
    }

    public synchronized void publish(LogRecord record) {
        if (!isLoggable(record)) return;
        buffer[(start + count) % size] = record;
        if (count < size) count++;
        else start = (start + 1) % size;
        if (record.getLevel().intValue() >= pushLevel.intValue()) push();
    }

    /** The records stay in the buffer until others take their places. */
    public synchronized void push() {
        for (int i = 0; i < count; i++) target.publish(buffer[(start + i) % size]);
        start = count = 0;
    }

    public void flush() { target.flush(); }
    public Level getPushLevel() { return pushLevel; }
    public void setPushLevel(Level level) { pushLevel = Objects.requireNonNull(level); }

    public void close() {
        target.close();
        setLevel(Level.OFF);
    }
}
