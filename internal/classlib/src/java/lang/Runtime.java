package java.lang;

import heaptest.Shutdown;

public class Runtime {
    private static final Runtime CURRENT = new Runtime();

    private Runtime() {}

    public static Runtime getRuntime() {
        return CURRENT;
    }

    public native long totalMemory();

    public native long freeMemory();

    public native long maxMemory();

    public native int availableProcessors();

    public native void gc();

    public void runFinalization() {
        java.lang.ref.Finalizer.runAll();
    }

    public void exit(int status) {
        Shutdown.exit(status);
    }

    public void halt(int status) {
        Shutdown.halt(status);
    }

    public void addShutdownHook(Thread hook) {
        Shutdown.add(hook);
    }

    public boolean removeShutdownHook(Thread hook) {
        return Shutdown.remove(hook);
    }

    public static Version version() {
        return new Version();
    }

    public static final class Version {
        private Version() {}

        public int feature() {
            return Integer.parseInt(System.getProperty("java.specification.version").replace("1.", ""));
        }

        public int major() {
            return feature();
        }

        @Override
        public String toString() {
            return System.getProperty("java.runtime.version");
        }
    }
}
