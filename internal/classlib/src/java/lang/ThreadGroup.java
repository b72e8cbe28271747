package java.lang;

public class ThreadGroup implements Thread.UncaughtExceptionHandler {
    static final ThreadGroup SYSTEM = new ThreadGroup();
    static final ThreadGroup MAIN = new ThreadGroup(SYSTEM, "main");

    private final ThreadGroup parent;
    private final String name;

    private ThreadGroup() {
        parent = null;
        name = "system";
    }

    public ThreadGroup(String name) {
        this(Thread.currentThread().getThreadGroup(), name);
    }

    public ThreadGroup(ThreadGroup parent, String name) {
        if (parent == null) {
            throw new NullPointerException();
        }
        this.parent = parent;
        this.name = name;
    }

    public final String getName() {
        return name;
    }

    public final ThreadGroup getParent() {
        return parent;
    }

    public final int getMaxPriority() {
        return Thread.MAX_PRIORITY;
    }

    public final boolean parentOf(ThreadGroup group) {
        return group != null && (group == this || parentOf(group.parent));
    }

    public int activeCount() {
        return enumerate(candidates());
    }

    private Thread[] candidates() {
        return this == SYSTEM ? JvmThread.withOthers() : Thread.all();
    }

    public int enumerate(Thread[] threads) {
        return enumerate(threads, true);
    }

    public int enumerate(Thread[] threads, boolean recurse) {
        int count = 0;
        for (Thread thread : candidates()) {
            if (count < threads.length && (recurse ? parentOf(thread.getThreadGroup()) : thread.getThreadGroup() == this)) {
                threads[count++] = thread;
            }
        }
        return count;
    }

    public final void interrupt() {
        for (Thread thread : Thread.all()) {
            if (parentOf(thread.getThreadGroup())) {
                thread.interrupt();
            }
        }
    }

    @Override
    public void uncaughtException(Thread thread, Throwable exception) {
        Thread.UncaughtExceptionHandler handler = parent != null ? parent : Thread.getDefaultUncaughtExceptionHandler();
        if (handler != null) {
            handler.uncaughtException(thread, exception);
            return;
        }
        System.err.print("Exception in thread \"".concat(thread.getName()).concat("\" "));
        exception.printStackTrace(System.err);
    }

    @Override
    public String toString() {
        return getClass().getName() + "[name=" + name + ",maxpri=" + getMaxPriority() + "]";
    }
}
