package java.lang;

import java.util.Map;
import java.util.TreeMap;

/** Stands for one of the JVM's own daemons among all the threads. The figures are those of an idle JDK 8 and 17. */
final class JvmThread extends Thread {
    private static final Thread[] ALL = {
        //#if Library.NotificationThread
        new JvmThread("Notification Thread", JVM_THREADS - 1, 9, ThreadGroup.SYSTEM, State.RUNNABLE),
        //#endif
        //#if Library.CleanerThread
        new JvmThread("Reference Handler", HANDLER_ID, 10, ThreadGroup.SYSTEM, State.RUNNABLE),
        new JvmThread("Common-Cleaner", JVM_THREADS, 8, new ThreadGroup(ThreadGroup.SYSTEM, "InnocuousThreadGroup"), State.TIMED_WAITING),
        //#else
        new JvmThread("Reference Handler", HANDLER_ID, 10, ThreadGroup.SYSTEM, State.WAITING),
        //#endif
        new JvmThread("Finalizer", HANDLER_ID + 1, 8, ThreadGroup.SYSTEM, State.WAITING),
        new JvmThread("Signal Dispatcher", HANDLER_ID + 2, 9, ThreadGroup.SYSTEM, State.RUNNABLE),
    };

    private final State state;

    private JvmThread(String name, int id, int priority, ThreadGroup group, State state) {
        super(name, afterCollector(id), priority, group);
        this.state = state;
    }

    public State getState() { return state; }

    /** Every live thread. A daemon that has an object of its own needs no stand-in. */
    static Thread[] withOthers() {
        currentThread();
        Map<Long, Thread> byId = new TreeMap<>();
        for (Thread thread : ALL) byId.put(thread.getId(), thread);
        for (Thread thread : all()) byId.put(thread.getId(), thread);
        return byId.values().toArray(new Thread[0]);
    }
}
