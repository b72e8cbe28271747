package heaptest;

import java.util.LinkedHashSet;

/** Shutdown hooks. */
public final class Shutdown {
    private static LinkedHashSet<Thread> hooks;
    private static boolean begun, finalizes;

    private Shutdown() {}

    public static synchronized void add(Thread hook) {
        refuseIfBegun();
        if (hook.isAlive()) {
            throw new IllegalArgumentException("Hook already running");
        }
        expectHooks();
        if (hooks.contains(hook)) {
            throw new IllegalArgumentException("Hook previously registered");
        }
        hooks.add(hook);
    }

    private static void expectHooks() {
        if (hooks == null) {
            hooks = new LinkedHashSet<>();
            announceHooks();
        }
    }

    public static synchronized void finalizeAtExit(boolean wanted) {
        expectHooks();
        finalizes = wanted;
    }

    public static synchronized boolean remove(Thread hook) {
        refuseIfBegun();
        return hooks != null && hooks.remove(hook);
    }

    private static void refuseIfBegun() {
        if (begun) {
            throw new IllegalStateException("Shutdown in progress");
        }
    }

    public static void exit(int status) {
        if (hooks != null) {
            runHooks();
        }
        halt(status);
    }

    /** A second caller waits for the first, whose status counts. */
    static void runHooks() {
        synchronized (hooks) {
            if (begun) {
                return;
            }
            begun = true;
            for (Thread hook : hooks) {
                hook.start();
            }
            for (Thread hook : hooks) {
                while (hook.isAlive()) {
                    try {
                        hook.join();
                    } catch (InterruptedException ignored) {
                        // The JVM waits for its hooks whatever happens.
                    }
                }
            }
            if (finalizes) {
                java.lang.ref.Finalizer.runEvery();
            }
        }
    }

    private static native void announceHooks();

    public static native void halt(int status);
}
