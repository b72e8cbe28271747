package heaptest;

/** What the VM calls in the library, and what the library asks of the VM. It has no initialiser. */
public final class VM {
    private VM() {}

    /** Ends the run, naming what it needed. The result only satisfies the compiler. */
    public static native Error notSimulated(String what);

    /** Whether assert statements run in the calling class. */
    public static native boolean assertionsEnabled();

    /** Comes before each lock of a program that can see which thread an object is biased toward. */
    public static native void bias(Object monitor);

    /** How many threads the collector starts with. */
    public static native int collectorThreads();

    public static native void startFinalizerThread();

    public static native void invokeFinalize(Object object) throws Throwable;

    /** The stack trace of the thread with this number. */
    public static native StackTraceElement[] frames(int thread);

    public static void checkTimeout(long millis) {
        if (millis < 0) {
            throw new IllegalArgumentException("timeout value is negative");
        }
    }

    public static void sleep(long millis) throws InterruptedException {
        checkTimeout(millis);
        startSleeping(millis);
        if (Thread.interrupted()) {
            throw new InterruptedException(threadObject() != null && threadObject().isVirtual() ? null : "sleep interrupted");
        }
    }

    private static native void startSleeping(long millis);

    public static void await(Object monitor, long millis) throws InterruptedException {
        checkTimeout(millis);
        startWaiting(monitor, millis);
        if (takeRoused()) {
            throw new InterruptedException();
        }
    }

    private static native void startWaiting(Object monitor, long millis);

    /** Whether an interrupt ended the last wait; if so, it clears the interrupt status. */
    private static native boolean takeRoused();

    static void runThread() {
        Thread.currentThread().run();
    }

    static void endThread(Throwable uncaught) {
        try {
            if (uncaught != null) {
                Thread thread = Thread.currentThread();
                thread.getUncaughtExceptionHandler().uncaughtException(thread, uncaught);
            }
        } catch (Throwable failure) {
            reportHandlerFailure(failure);
        }
        Thread thread = threadObject();
        if (thread != null) {
            exit(thread);
        }
    }

    /** The current thread's object, or null if it has not needed one yet. */
    public static native Thread threadObject();

    /** Calls the thread's private exit method. */
    private static native void exit(Thread thread);

    private static native void reportHandlerFailure(Throwable failure);
}
