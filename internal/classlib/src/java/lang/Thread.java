package java.lang;

import heaptest.VM;
import java.util.HashMap;
import java.util.Map;

public class Thread implements Runnable {
    public static final int MIN_PRIORITY = 1;
    public static final int NORM_PRIORITY = 5;
    public static final int MAX_PRIORITY = 10;

    public enum State { NEW, RUNNABLE, BLOCKED, WAITING, TIMED_WAITING, TERMINATED }

    public interface UncaughtExceptionHandler {
        void uncaughtException(Thread thread, Throwable exception);
    }

    /** How many threads the JVM itself has numbered before the program's first. */
    //#if Library.MainIsThird
    static final int JVM_THREADS = 20;
    //#elif Library.ThreadShowsID
    static final int JVM_THREADS = 17;
    //#elif Library.CleanerThread
    static final int JVM_THREADS = 11;
    //#else
    static final int JVM_THREADS = 7;
    //#endif

    /** The numbers of main and of the Reference Handler, which the Finalizer and the Signal Dispatcher follow. */
    //#if Library.MainIsThird
    static final int MAIN_ID = 3, HANDLER_ID = 12;
    //#elif Library.ThreadShowsID
    static final int MAIN_ID = 1, HANDLER_ID = 9;
    //#else
    static final int MAIN_ID = 1, HANDLER_ID = 2;
    //#endif

    private static int unnamed;
    private static int created;
    private static UncaughtExceptionHandler defaultHandler;

    private String name;
    private int priority;
    private boolean daemon;
    private boolean ended;

    /** The interrupt status, while the VM has no thread to keep it in. */
    boolean interruptedEarly;

    private Runnable target;
    private ThreadGroup group;
    private UncaughtExceptionHandler handler;
    private ClassLoader contextClassLoader;
    private Object parkBlocker;
    private long stackSize;
    private long id;

    /** The VM's number for the thread; 0 until it starts. */
    int number;

    ThreadLocal.ThreadLocalMap threadLocals;
    ThreadLocal.ThreadLocalMap inheritableThreadLocals;

    public Thread() {
        this(null, null, nextName(), 0);
    }

    public Thread(Runnable target) {
        this(null, target, nextName(), 0);
    }

    public Thread(String name) {
        this(null, null, name, 0);
    }

    public Thread(Runnable target, String name) {
        this(null, target, name, 0);
    }

    public Thread(ThreadGroup group, Runnable target) {
        this(group, target, nextName(), 0);
    }

    public Thread(ThreadGroup group, String name) {
        this(group, null, name, 0);
    }

    public Thread(ThreadGroup group, Runnable target, String name) {
        this(group, target, name, 0);
    }

    public Thread(ThreadGroup group, Runnable target, String name, long stackSize) {
        this(group, target, name, stackSize, true);
    }

    public Thread(ThreadGroup group, Runnable target, String name, long stackSize, boolean inheritLocals) {
        if (name == null) {
            throw new NullPointerException("name cannot be null");
        }
        Thread parent = currentThread();
        this.name = name;
        this.target = target;
        this.group = group == null ? parent.group : group.usable();
        this.stackSize = stackSize;
        priority = parent.priority;
        daemon = parent.daemon;
        contextClassLoader = parent.contextClassLoader;
        id = JVM_THREADS + ++created;
        if (inheritLocals && parent.inheritableThreadLocals != null) {
            inheritableThreadLocals = parent.inheritableThreadLocals.inherit();
        }
    }

    /** The object of a thread that the JVM started: main, or one of its daemons. */
    private Thread(int number) {
        this.number = number;
        name = currentName();
        daemon = currentIsDaemon();
        boolean finalizer = name.equals("Finalizer"), handler = name.equals("Reference Handler");
        priority = !daemon ? NORM_PRIORITY : finalizer ? 8 : handler ? MAX_PRIORITY : 9;
        id = !daemon ? MAIN_ID : finalizer ? HANDLER_ID + 1 : handler ? HANDLER_ID : JVM_THREADS - 1;
        group = daemon ? ThreadGroup.SYSTEM : ThreadGroup.MAIN;
    }

    /** The object of a daemon of the JVM's that runs none of the program's code. */
    Thread(String name, long id, int priority, ThreadGroup group) {
        this.name = name;
        this.id = id;
        this.priority = priority;
        this.group = group;
        daemon = true;
        number = -1;
    }

    static String nextName() {
        return "Thread-".concat(Integer.toString(unnamed++));
    }

    public static Thread currentThread() {
        Thread thread = VM.threadObject();
        if (thread == null) {
            thread = new Thread(currentNumber());
            thread.adopt();
        }
        return thread;
    }

    private static native int currentNumber();

    private static native String currentName();

    private static native boolean currentIsDaemon();

    /** Makes this the object of the running thread. */
    private native void adopt();

    public synchronized void start() {
        if (number != 0) {
            throw new IllegalThreadStateException();
        }
        launch(stackSize, daemon, interruptedEarly);
    }

    private native void launch(long stackSize, boolean daemon, boolean interrupted);

    @Override
    public void run() {
        if (target != null) {
            target.run();
        }
    }

    /** The VM calls this last. It lets go of what the thread held, and wakes those who joined it. */
    private synchronized void exit() {
        //#if !Library.ThreadKeepsTask
        target = null;
        //#endif
        ThreadGroup left = group;
        group = null;
        if (left != null) {
            left.threadEnded();
        }
        handler = null;
        threadLocals = null;
        inheritableThreadLocals = null;
        interruptedEarly = isInterrupted(number);
        if (isVirtual()) {
            ((VirtualThread) this).release();
        }
        ended = true;
        notifyAll();
    }

    public final boolean isAlive() {
        return number != 0 && !ended;
    }

    public final void join() throws InterruptedException {
        join(0);
    }

    public final void join(long millis, int nanos) throws InterruptedException {
        join(nanos > 0 ? millis + 1 : millis);
    }

    public final synchronized void join(long millis) throws InterruptedException {
        VM.checkTimeout(millis);
        long start = System.currentTimeMillis();
        for (long waited = 0; isAlive() && (millis == 0 || waited < millis); waited = System.currentTimeMillis() - start) {
            wait(millis == 0 ? 0 : millis - waited);
        }
    }

    public static void sleep(long millis) throws InterruptedException {
        //#if Library.SleepMakesEvent
        makeSleepEvent();
        //#endif
        VM.sleep(millis);
    }

    //#if Library.SleepMakesEvent
    /** The flight recorder's event, which is made before anyone asks whether it is wanted. */
    private static final class SleepEvent {
        long start, duration, time;
    }

    private static void makeSleepEvent() {
        try {
            new SleepEvent();
        } catch (OutOfMemoryError full) {
            // The thread sleeps all the same.
        }
    }
    //#endif

    public static void sleep(long millis, int nanos) throws InterruptedException {
        if (nanos < 0 || nanos > 999999) {
            throw new IllegalArgumentException("nanosecond timeout value out of range");
        }
        //#if Library.SleepMakesEvent
        makeSleepEvent();
        //#endif
        VM.sleep(nanos > 0 && millis >= 0 && millis < Long.MAX_VALUE ? millis + 1 : millis);
    }

    public static void sleep(java.time.Duration duration) throws InterruptedException {
        if (!duration.isNegative()) VM.sleep(wholeMillis(duration));
    }

    public final boolean join(java.time.Duration duration) throws InterruptedException {
        if (getState() == State.NEW) throw new IllegalThreadStateException("Thread not started");
        if (duration.isPositive()) join(wholeMillis(duration));
        return !isAlive();
    }

    private static long wholeMillis(java.time.Duration duration) {
        return Math.min(duration.getSeconds(), Long.MAX_VALUE / 1_000_000_000) * 1000 + Math.ceilDiv(duration.getNano(), 1_000_000);
    }

    public static native void yield();

    public static void onSpinWait() {}

    public void interrupt() {
        if (isAlive()) {
            interrupt(number);
        }
        //#if Library.InterruptsUnstarted
        interruptedEarly = true;
        //#endif
    }

    private static native void interrupt(int number);

    public boolean isInterrupted() {
        //#if Library.InterruptsUnstarted
        return isAlive() ? isInterrupted(number) : interruptedEarly;
        //#else
        return isAlive() && isInterrupted(number);
        //#endif
    }

    private static native boolean isInterrupted(int number);

    public static native boolean interrupted();

    public static native boolean holdsLock(Object monitor);

    public State getState() {
        return number == 0 ? State.NEW : ended ? State.TERMINATED : State.values()[state(number)];
    }

    /** The ordinal of a live thread's State. */
    private static native int state(int number);

    public StackTraceElement[] getStackTrace() {
        return isAlive() ? VM.frames(number) : new StackTraceElement[0];
    }

    public static void dumpStack() {
        new Exception("Stack trace").printStackTrace();
    }

    /** The live threads that have an object. */
    static native Thread[] all();

    public static Map<Thread, StackTraceElement[]> getAllStackTraces() {
        Map<Thread, StackTraceElement[]> traces = new HashMap<>();
        for (Thread thread : JvmThread.withOthers()) {
            traces.put(thread, thread.getStackTrace());
        }
        return traces;
    }

    public static int activeCount() {
        return currentThread().group.activeCount();
    }

    public static int enumerate(Thread[] threads) {
        return currentThread().group.enumerate(threads);
    }

    public final String getName() {
        return name;
    }

    public final void setName(String name) {
        if (name == null) {
            throw new NullPointerException("name cannot be null");
        }
        this.name = name;
    }

    public final long threadId() {
        return id;
    }

    public long getId() {
        return id;
    }

    public final int getPriority() {
        return priority;
    }

    /** As on Linux, a priority changes nothing about who runs. */
    public final void setPriority(int priority) {
        if (priority < MIN_PRIORITY || priority > MAX_PRIORITY) {
            throw new IllegalArgumentException();
        }
        this.priority = isVirtual() ? NORM_PRIORITY : priority;
    }

    public final boolean isDaemon() {
        return daemon;
    }

    public final void setDaemon(boolean daemon) {
        if (!daemon && isVirtual()) {
            throw new IllegalArgumentException("'false' not legal for virtual threads");
        }
        if (isAlive()) {
            throw new IllegalThreadStateException();
        }
        this.daemon = daemon;
    }

    public final ThreadGroup getThreadGroup() {
        return group;
    }

    public ClassLoader getContextClassLoader() {
        return contextClassLoader == null ? ClassLoader.getSystemClassLoader() : contextClassLoader;
    }

    public void setContextClassLoader(ClassLoader loader) {
        contextClassLoader = loader;
    }

    public UncaughtExceptionHandler getUncaughtExceptionHandler() {
        return handler == null ? group : handler;
    }

    public void setUncaughtExceptionHandler(UncaughtExceptionHandler handler) {
        this.handler = handler;
    }

    public static UncaughtExceptionHandler getDefaultUncaughtExceptionHandler() {
        return defaultHandler;
    }

    public static void setDefaultUncaughtExceptionHandler(UncaughtExceptionHandler handler) {
        defaultHandler = handler;
    }

    @Override
    public String toString() {
        //#if Library.ThreadShowsID
        return "Thread[#" + id + "," + name + "," + priority + "," + (group == null ? "" : group.getName()) + "]";
        //#else
        return "Thread[" + name + "," + priority + "," + (group == null ? "" : group.getName()) + "]";
        //#endif
    }

    @Override
    protected Object clone() throws CloneNotSupportedException {
        throw new CloneNotSupportedException();
    }

    //#if Virtual.Exists
    Object scopedValueBindings;
    //#endif

    public interface Builder {
        Builder name(String name);
        Builder name(String prefix, long start);
        Builder inheritInheritableThreadLocals(boolean inherit);
        Builder uncaughtExceptionHandler(UncaughtExceptionHandler handler);
        Thread unstarted(Runnable task);
        Thread start(Runnable task);
        java.util.concurrent.ThreadFactory factory();

        interface OfVirtual extends Builder {
            OfVirtual name(String name);
            OfVirtual name(String prefix, long start);
            OfVirtual inheritInheritableThreadLocals(boolean inherit);
            OfVirtual uncaughtExceptionHandler(UncaughtExceptionHandler handler);
        }

        interface OfPlatform extends Builder {
            OfPlatform name(String name);
            OfPlatform name(String prefix, long start);
            OfPlatform inheritInheritableThreadLocals(boolean inherit);
            OfPlatform uncaughtExceptionHandler(UncaughtExceptionHandler handler);
            OfPlatform group(ThreadGroup group);
            OfPlatform daemon(boolean on);
            default OfPlatform daemon() { return daemon(true); }
            OfPlatform priority(int priority);
            OfPlatform stackSize(long stackSize);
        }
    }

    /** A virtual thread. */
    Thread(ThreadGroup group, String name, boolean inheritLocals) {
        this(group, null, name, 0, inheritLocals);
        priority = NORM_PRIORITY;
        daemon = true;
    }

    public static Builder.OfVirtual ofVirtual() { return new ThreadBuilders.VirtualThreadBuilder(); }
    public static Builder.OfPlatform ofPlatform() { return new ThreadBuilders.PlatformThreadBuilder(); }
    public final boolean isVirtual() { return this instanceof VirtualThread; }

    public static Thread startVirtualThread(Runnable task) {
        Thread thread = new VirtualThread("", true, java.util.Objects.requireNonNull(task));
        thread.start();
        return thread;
    }

    /** Starts the thread as one of an executor's. A program cannot name the last parameter's type. */
    public final void startIn(java.util.Set<Thread> threads, VM unused) {
        if (isVirtual()) {
            ((VirtualThread) this).joinAndStart(threads);
        } else {
            threads.add(this);
            start();
        }
    }
}
