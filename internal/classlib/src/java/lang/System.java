package java.lang;

import java.io.InputStream;
import java.io.PrintStream;
import java.util.Map;
import java.util.Properties;

public final class System {
    public static final InputStream in = new heaptest.StandardInput();
    public static final PrintStream out = new PrintStream(1);
    public static final PrintStream err = new PrintStream(2);

    /** Null until the program asks for all of them, or changes one. */
    private static Properties properties;

    private System() {}

    public static native void setIn(InputStream in);

    public static native void setOut(PrintStream out);

    public static native void setErr(PrintStream err);

    public static native long currentTimeMillis();

    public static native long nanoTime();

    public static native void arraycopy(Object from, int fromIndex, Object to, int toIndex, int length);

    public static native int identityHashCode(Object object);

    // Leaves Runtime uninitialised. A program's own first mention of it allocates, as it does in a real class loader,
    // so memory read just after a collection includes a new allocation buffer.
    public static native void gc();

    public static void runFinalization() {
        Runtime.getRuntime().runFinalization();
    }

    public static void runFinalizersOnExit(boolean wanted) {
        heaptest.Shutdown.finalizeAtExit(wanted);
    }

    public static void exit(int status) {
        Runtime.getRuntime().exit(status);
    }

    public static String lineSeparator() {
        return "\n";
    }

    /** A program has no environment. */
    public static String getenv(String name) {
        return null;
    }

    public static Map<String, String> getenv() {
        return Map.of();
    }

    public static String getProperty(String key) {
        checkKey(key);
        return properties == null ? initialProperty(key) : properties.getProperty(key);
    }

    public static String getProperty(String key, String otherwise) {
        String value = getProperty(key);
        return value == null ? otherwise : value;
    }

    public static String setProperty(String key, String value) {
        checkKey(key);
        return (String) getProperties().setProperty(key, value);
    }

    public static String clearProperty(String key) {
        checkKey(key);
        return (String) getProperties().remove(key);
    }

    public static Properties getProperties() {
        if (properties == null) {
            Properties all = new Properties();
            for (String key : initialKeys()) {
                all.setProperty(key, initialProperty(key));
            }
            properties = all;
        }
        return properties;
    }

    /** Null brings back those of the start. */
    public static void setProperties(Properties all) {
        properties = all;
    }

    private static void checkKey(String key) {
        if (key == null) {
            throw new NullPointerException("key can't be null");
        }
        if (key.isEmpty()) {
            throw new IllegalArgumentException("key can't be empty");
        }
    }

    private static native String initialProperty(String key);

    private static native String[] initialKeys();

    /** The simulated process has no terminal, as under an IDE. */
    public static java.io.Console console() { return null; }
}
