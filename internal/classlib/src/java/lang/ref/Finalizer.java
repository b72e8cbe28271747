package java.lang.ref;

import heaptest.VM;

/**
 * One of these is made for each object with a finalize method, and kept in a list. When nothing
 * else reaches the object, the collector keeps it alive and queues its Finalizer. The finalizer
 * thread then drops that from the list and calls finalize, which so runs only once.
 */
public final class Finalizer extends Reference<Object> {
    private static final ReferenceQueue<Object> DUE = new ReferenceQueue<>();
    private static Finalizer unfinalized;
    private static boolean threadStarted;

    private Finalizer next;
    private Finalizer prev;

    private Finalizer(Object object) {
        super(object, DUE);
    }

    static Object register(Object object) {
        Finalizer added = new Finalizer(object);
        synchronized (DUE) {
            added.next = unfinalized;
            if (unfinalized != null) {
                unfinalized.prev = added;
            }
            unfinalized = added;
        }
        return object;
    }

    @Override
    void handle() {
        super.handle();
        if (!threadStarted) {
            threadStarted = true;
            VM.startFinalizerThread();
        }
    }

    private void finalizeReferent() {
        synchronized (DUE) {
            if (prev == null && unfinalized != this) {
                return; // done at the exit already
            }
            if (prev == null) {
                unfinalized = next;
            } else {
                prev.next = next;
            }
            if (next != null) {
                next.prev = prev;
            }
            next = null;
            prev = null;
        }
        try {
            VM.invokeFinalize(get());
        } catch (Throwable ignored) {
            // The JVM ignores what a finalizer throws.
        }
        clear();
    }

    /** The finalizer thread's loop. */
    static void runForEver() {
        while (true) {
            try {
                ((Finalizer) DUE.remove()).finalizeReferent();
            } catch (InterruptedException ignored) {
                // A finalizer interrupted its own thread.
            }
        }
    }

    /** System.runFinalization: a second thread helps with those that are due, and the caller waits for it. */
    public static void runAll() {
        Thread helper = new Thread("Secondary finalizer") {
            @Override
            public void run() {
                for (Reference<?> due = DUE.poll(); due != null; due = DUE.poll()) {
                    ((Finalizer) due).finalizeReferent();
                }
            }
        };
        helper.start();
        try {
            helper.join();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** For runFinalizersOnExit: every object that has not been finalized yet, reachable or not. */
    public static void runEvery() {
        while (unfinalized != null) {
            unfinalized.finalizeReferent();
        }
    }

    public static int dueCount() {
        return (int) DUE.queueLength;
    }
}
