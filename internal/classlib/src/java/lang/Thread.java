package java.lang;

import heaptest.VM;
import java.util.HashMap;
import java.util.Map;

//#if !Library.ThreadHasHolder
//#rename holder this
//#rename task target
//#rename interruptLock blockerLock
//#rename nioBlocker blocker
//#endif
//#if Library.InterruptsUnstarted
//#rename interruptedEarly interrupted
//#else
//#rename interruptedEarly stillborn
//#endif
public class Thread implements Runnable {
    public static final int MIN_PRIORITY = 1;
    public static final int NORM_PRIORITY = 5;
    public static final int MAX_PRIORITY = 10;

    public enum State { NEW, RUNNABLE, BLOCKED, WAITING, TIMED_WAITING, TERMINATED }

    public interface UncaughtExceptionHandler {
        void uncaughtException(Thread thread, Throwable exception);
    }

    /** How many threads the JVM itself has numbered before the program's first, but for the collector's. */
    //#if Library.MainIsThird
    static final int JVM_THREADS = 15;
    //#elif Library.ThreadShowsID
    static final int JVM_THREADS = 12;
    //#elif Library.CleanerThread
    static final int JVM_THREADS = 11;
    //#else
    static final int JVM_THREADS = 7;
    //#endif

    /** The numbers of main and of the Reference Handler, which the Finalizer and the Signal Dispatcher follow. */
    //#if Library.MainIsThird
    static final int MAIN_ID = 3, HANDLER_ID = 7;
    //#elif Library.ThreadShowsID
    static final int MAIN_ID = 1, HANDLER_ID = 4;
    //#else
    static final int MAIN_ID = 1, HANDLER_ID = 2;
    //#endif

    //#if Library.ThreadShowsID
    static int afterCollector(int number) { return number + VM.collectorThreads(); }
    //#else
    static int afterCollector(int number) { return number; }
    //#endif

    private static int unnamed;
    private static int created;
    private static UncaughtExceptionHandler defaultHandler;

    /** Values of threadStatus. */
    private static final int STARTED = 5, ENDED = 2;

    private String name;
    private long tid;

    /** The VM's number for the thread; 0 until it starts. */
    private long eetop;

    /** The interrupt status, while the VM has no thread to keep it in. */
    private boolean interruptedEarly;

    /** Null for the application's loader, which is made only when it is needed; this thread itself for none. */
    private Object contextClassLoader;

    private UncaughtExceptionHandler uncaughtExceptionHandler;
    private Object parkBlocker, interruptLock, nioBlocker;
    ThreadLocal.ThreadLocalMap threadLocals;
    ThreadLocal.ThreadLocalMap inheritableThreadLocals;

    //#if Library.ThreadHasHolder
    private static final class FieldHolder {
        static final FieldHolder OF_VIRTUAL = new FieldHolder();

        ThreadGroup group;
        Runnable task;
        long stackSize;
        int priority, threadStatus;
        boolean daemon;
        //#if Library.NoAccessControl
        Object terminatingThreadLocals;
        //#endif
    }

    private final FieldHolder holder = isVirtual() ? FieldHolder.OF_VIRTUAL : new FieldHolder();
    private Object cont, headStackableScopes;
    Object container, scopedValueBindings;
    //#else
    private ThreadGroup group;
    private Runnable task;
    private long stackSize;
    private int priority, threadStatus;
    private boolean daemon;
    //#if Library.InterruptsUnstarted
    private boolean stillborn;
    //#endif
    //#endif

    // These only take their room.
    //#if !Library.NoAccessControl
    private Object inheritedAccessControlContext;
    //#endif
    //#if Library.ThreadHasSeed
    private long threadLocalRandomSeed;
    private int threadLocalRandomProbe, threadLocalRandomSecondarySeed;
    //#endif
    //#if !Library.SlimThread
    private Thread threadQ;
    private boolean single_step;
    private long nativeParkEventPointer;
    //#endif

    public Thread() {
        this(null, null, nextName(), 0);
    }

    public Thread(Runnable task) {
        this(null, task, nextName(), 0);
    }

    public Thread(String name) {
        this(null, null, name, 0);
    }

    public Thread(Runnable task, String name) {
        this(null, task, name, 0);
    }

    public Thread(ThreadGroup group, Runnable task) {
        this(group, task, nextName(), 0);
    }

    public Thread(ThreadGroup group, String name) {
        this(group, null, name, 0);
    }

    public Thread(ThreadGroup group, Runnable task, String name) {
        this(group, task, name, 0);
    }

    public Thread(ThreadGroup group, Runnable task, String name, long stackSize) {
        this(group, task, name, stackSize, true);
    }

    public Thread(ThreadGroup group, Runnable task, String name, long stackSize, boolean inheritLocals) {
        if (name == null) {
            throw new NullPointerException("name cannot be null");
        }
        Thread parent = currentThread();
        this.name = name;
        holder.task = task;
        holder.group = group == null ? parent.getThreadGroup() : group.usable();
        holder.stackSize = stackSize;
        holder.priority = isVirtual() ? NORM_PRIORITY : parent.getPriority();
        holder.daemon = isVirtual() || parent.isDaemon();
        contextClassLoader = parent.contextClassLoader == parent ? this : parent.contextClassLoader;
        //#if Library.LoaderGoesWithLocals
        if (!inheritLocals) {
            contextClassLoader = null;
        }
        //#endif
        tid = afterCollector(JVM_THREADS + ++created);
        interruptLock = new Object();
        //#if !Library.NoAccessControl
        if (!isVirtual()) {
            inheritedAccessControlContext = new java.security.AccessControlContext((VM) null);
        }
        //#endif
        if (inheritLocals && parent.inheritableThreadLocals != null) {
            inheritableThreadLocals = parent.inheritableThreadLocals.inherit();
        }
    }

    /** The object of a thread that the JVM started: main, or one of its daemons. */
    private Thread(int number) {
        boolean daemon = currentIsDaemon();
        name = currentName();
        boolean finalizer = name.equals("Finalizer"), handler = name.equals("Reference Handler");
        eetop = number;
        tid = !daemon ? MAIN_ID : afterCollector(finalizer ? HANDLER_ID + 1 : handler ? HANDLER_ID : JVM_THREADS - 1);
        holder.daemon = daemon;
        holder.priority = !daemon ? NORM_PRIORITY : finalizer ? 8 : handler ? MAX_PRIORITY : 9;
        holder.group = daemon ? ThreadGroup.SYSTEM : ThreadGroup.MAIN;
        holder.threadStatus = STARTED;
    }

    /** The object of a daemon of the JVM's that runs none of the program's code. */
    Thread(String name, long id, int priority, ThreadGroup group) {
        this.name = name;
        tid = id;
        eetop = -1;
        contextClassLoader = this;
        holder.priority = priority;
        holder.group = group;
        holder.daemon = true;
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
        if (eetop != 0) {
            throw new IllegalThreadStateException();
        }
        launch(holder.stackSize, holder.daemon, interruptedEarly);
        holder.threadStatus = STARTED;
    }

    final int number() { return (int) eetop; }
    final boolean wasInterruptedEarly() { return interruptedEarly; }
    boolean ended() { return holder.threadStatus == ENDED; }

    private native void launch(long stackSize, boolean daemon, boolean interrupted);

    @Override
    public void run() {
        if (holder.task != null) {
            holder.task.run();
        }
    }

    /** The VM calls this last. It lets go of what the thread held, and wakes those who joined it. */
    private synchronized void exit() {
        //#if !Library.ThreadKeepsTask
        holder.task = null;
        //#endif
        //#if !Library.NoAccessControl
        inheritedAccessControlContext = null;
        //#endif
        uncaughtExceptionHandler = null;
        threadLocals = null;
        inheritableThreadLocals = null;
        interruptedEarly = isInterrupted(number());
        if (isVirtual()) {
            ((VirtualThread) this).release();
        } else {
            ThreadGroup left = holder.group;
            holder.threadStatus = ENDED;
            //#if !Library.ThreadHasHolder
            holder.group = null;
            //#endif
            left.threadEnded();
        }
        notifyAll();
    }

    public final boolean isAlive() {
        return eetop != 0 && !ended();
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
        boolean waits = duration.isPositive();
        if (getState() == State.NEW) throw new IllegalThreadStateException("Thread not started");
        if (waits) join(wholeMillis(duration));
        return !isAlive();
    }

    private static long wholeMillis(java.time.Duration duration) {
        return Math.min(duration.getSeconds(), Long.MAX_VALUE / 1_000_000_000) * 1000 + Math.ceilDiv(duration.getNano(), 1_000_000);
    }

    public static native void yield();

    public static void onSpinWait() {}

    public void interrupt() {
        if (isAlive()) {
            interrupt(number());
        }
        //#if Library.InterruptsUnstarted
        interruptedEarly = true;
        //#endif
    }

    private static native void interrupt(int number);

    public boolean isInterrupted() {
        //#if Library.InterruptsUnstarted
        return isAlive() ? isInterrupted(number()) : interruptedEarly;
        //#else
        return isAlive() && isInterrupted(number());
        //#endif
    }

    private static native boolean isInterrupted(int number);

    public static native boolean interrupted();

    public static native boolean holdsLock(Object monitor);

    public State getState() {
        return eetop == 0 ? State.NEW : ended() ? State.TERMINATED : State.values()[state(number())];
    }

    /** The ordinal of a live thread's State. */
    private static native int state(int number);

    public StackTraceElement[] getStackTrace() {
        return isAlive() ? VM.frames(number()) : new StackTraceElement[0];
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
        return currentThread().getThreadGroup().activeCount();
    }

    public static int enumerate(Thread[] threads) {
        return currentThread().getThreadGroup().enumerate(threads);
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
        return tid;
    }

    public long getId() {
        return tid;
    }

    public final int getPriority() {
        return holder.priority;
    }

    /** As on Linux, a priority changes nothing about who runs. */
    public final void setPriority(int priority) {
        if (priority < MIN_PRIORITY || priority > MAX_PRIORITY) {
            throw new IllegalArgumentException();
        }
        ThreadGroup own = getThreadGroup();
        if (own != null && !isVirtual()) holder.priority = Math.min(priority, own.getMaxPriority());
    }

    public final boolean isDaemon() {
        return holder.daemon;
    }

    public final void setDaemon(boolean daemon) {
        if (!daemon && isVirtual()) {
            throw new IllegalArgumentException("'false' not legal for virtual threads");
        }
        if (isAlive()) {
            throw new IllegalThreadStateException();
        }
        holder.daemon = daemon;
    }

    public final ThreadGroup getThreadGroup() {
        return ended() ? null : holder.group;
    }

    public ClassLoader getContextClassLoader() {
        return contextClassLoader == null ? ClassLoader.getSystemClassLoader() : contextClassLoader == this ? null : (ClassLoader) contextClassLoader;
    }

    public void setContextClassLoader(ClassLoader loader) {
        contextClassLoader = loader == null ? this : loader;
    }

    public UncaughtExceptionHandler getUncaughtExceptionHandler() {
        return uncaughtExceptionHandler == null ? getThreadGroup() : uncaughtExceptionHandler;
    }

    public void setUncaughtExceptionHandler(UncaughtExceptionHandler handler) {
        uncaughtExceptionHandler = handler;
    }

    public static UncaughtExceptionHandler getDefaultUncaughtExceptionHandler() {
        return defaultHandler;
    }

    public static void setDefaultUncaughtExceptionHandler(UncaughtExceptionHandler handler) {
        defaultHandler = handler;
    }

    @Override
    public String toString() {
        ThreadGroup group = getThreadGroup();
        //#if Library.ThreadShowsID
        return "Thread[#" + tid + "," + name + "," + holder.priority + "," + (group == null ? "" : group.getName()) + "]";
        //#else
        return "Thread[" + name + "," + holder.priority + "," + (group == null ? "" : group.getName()) + "]";
        //#endif
    }

    @Override
    protected Object clone() throws CloneNotSupportedException {
        throw new CloneNotSupportedException();
    }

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
