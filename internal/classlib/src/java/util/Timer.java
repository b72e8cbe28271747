package java.util;

public class Timer {
    private static int created;

    private final TimerQueue queue;

    public Timer() { this(false); }
    public Timer(boolean daemon) { this("Timer-" + created++, daemon); }
    public Timer(String name) { this(name, false); }

    public Timer(String name, boolean daemon) {
        TimerQueue served = queue = new TimerQueue();
        Thread thread = new Thread(served, name);
        thread.setDaemon(daemon);
        thread.start();
        // The thread ends, after its last task, once nobody can give it more.
        sun.misc.Cleaner.create(this, () -> served.close(false));
    }

    private static long after(long delay) {
        if (delay < 0) throw new IllegalArgumentException("Negative delay.");
        return System.currentTimeMillis() + Math.min(delay, Long.MAX_VALUE / 2);
    }

    private static long positive(long period) {
        if (period <= 0) throw new IllegalArgumentException("Non-positive period.");
        return Math.min(period, Long.MAX_VALUE / 2);
    }

    public void schedule(TimerTask task, long delay) { queue.add(task, after(delay), 0); }
    public void schedule(TimerTask task, Date time) { queue.add(task, time.getTime(), 0); }
    public void schedule(TimerTask task, long delay, long period) { queue.add(task, after(delay), -positive(period)); }
    public void schedule(TimerTask task, Date first, long period) { queue.add(task, first.getTime(), -positive(period)); }
    public void scheduleAtFixedRate(TimerTask task, long delay, long period) { queue.add(task, after(delay), positive(period)); }
    public void scheduleAtFixedRate(TimerTask task, Date first, long period) { queue.add(task, first.getTime(), positive(period)); }
    public void cancel() { queue.close(true); }
    public int purge() { return queue.purge(); }
}
