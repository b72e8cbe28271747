package java.util;

public abstract class TimerTask implements Runnable {
    static final int FRESH = 0, WAITING = 1, OVER = 2;

    int stage;
    long due;
    /** Positive for a fixed rate, negative for a fixed delay, and 0 for a single run. */
    long period;

    protected TimerTask() {}

    public boolean cancel() {
        boolean prevented = stage == WAITING;
        stage = OVER;
        return prevented;
    }

    public long scheduledExecutionTime() { return due - Math.abs(period); }
}
