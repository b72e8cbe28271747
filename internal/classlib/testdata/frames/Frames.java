import java.io.*;
import java.lang.ref.*;
import java.lang.reflect.*;
import java.math.*;
import java.nio.*;
import java.nio.charset.*;
import java.text.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.concurrent.locks.*;
import java.util.logging.*;
import java.util.regex.*;
/*imports*/

/** Prints the library's frames in one trace after another. The test writes the cases into it. It is Java 7. */
@SuppressWarnings("all")
public class Frames {
    static final int HUGE = 1 << 28;
    static final TimeUnit DAYS = TimeUnit.DAYS;
    static final Key KEY = new Key(1);

    static volatile String trap;
    static volatile Throwable thrown;
    static volatile Thread watched;
    static Object subject, sink;
    static String digits = "0123456789";

    static class Stop extends RuntimeException {}

    /** Whichever of its methods is the trap throws. */
    static class Key extends TimerTask implements Comparable, Comparator, Callable, Observer, InvocationHandler, java.beans.PropertyChangeListener {
        final int id;

        Key(int id) { this.id = id; }
        public Key() { this(0); stop(); }

        public int hashCode() { at("hashCode"); return id; }
        public boolean equals(Object other) { at("equals"); return other instanceof Key && ((Key) other).id == id; }
        public int compareTo(Object other) { at("compareTo"); return id - ((Key) other).id; }
        public String toString() { at("toString"); return "key"; }
        public int compare(Object a, Object b) { stop(); return 0; }
        public void run() { stop(); }
        public Object call() { return stop(); }
        public void update(Observable source, Object news) { stop(); }
        public void propertyChange(java.beans.PropertyChangeEvent event) { stop(); }
        public Object invoke(Object proxy, Method method, Object[] arguments) { return stop(); }
    }

    static class Due implements Delayed {
        public long getDelay(TimeUnit unit) { return unit.convert(1, DAYS); }
        public int compareTo(Delayed other) { return 0; }
    }

    static class Idle extends TimerTask {
        public void run() { watched = Thread.currentThread(); }
    }

    static class Finalized {
        protected void finalize() { stop(); }
    }

    static class Broken {
        static { stop(); }
    }

    static class Loader extends ClassLoader {
        Class<?> define(byte[] bytes) { return defineClass(null, bytes, 0, bytes.length); }
    }

    static class Daemons implements ThreadFactory {
        public Thread newThread(Runnable task) {
            Thread thread = new Thread(task);
            thread.setDaemon(true);
            return thread;
        }
    }

    static class Quiet implements Thread.UncaughtExceptionHandler {
        public void uncaughtException(Thread thread, Throwable failure) {}
    }

    enum Colour { RED }

    static final Daemons DAEMONS = new Daemons();

    static <T> T stop() {
        Stop stop = new Stop();
        if (thrown == null) thrown = stop;
        throw stop;
    }

    static boolean no() { return stop() == null; }
    static int zero() { return no() ? 0 : 1; }
    static void at(String method) { if (method.equals(trap)) stop(); }

    /** A key that equals the first, but is another object, and throws in a method. */
    static Key on(String method) {
        trap = method;
        return new Key(1);
    }

    static <C extends Collection> C fill(C all) {
        for (int id : new int[] {2, 1, 3}) all.add(new Key(id));
        return all;
    }

    static <M extends Map> M fill(M map) {
        for (int id : new int[] {2, 1, 3}) map.put(new Key(id), new Key(id));
        return map;
    }

    static ArrayList<Object> list() { return fill(new ArrayList<Object>()); }
    static HashMap<Object, Object> map() { return fill(new HashMap<Object, Object>()); }
    static void change(Collection all, Iterable walked) { for (Object each : walked) all.add(new Key(9)); }
    static void change(Map map, Iterable walked) { for (Object each : walked) map.put(new Key(9), KEY); }
    static String text(int length) { return new String(new char[length]); }

    /** So many keys that the entries for them will not fit. */
    static Integer[] keys() {
        System.gc();
        Integer[] keys = new Integer[(int) (Runtime.getRuntime().freeMemory() / 40)];
        for (int i = 0; i < keys.length; i++) keys[i] = i;
        return keys;
    }

    /** More slots than there is room for objects. */
    static Object[] slots() { return new Object[(int) (Runtime.getRuntime().maxMemory() / 16)]; }

    /** Has a lock held for ever by another thread. */
    static <L extends Lock> L held(final L lock) throws InterruptedException {
        Thread holder = new Thread() { public void run() { lock.lock(); } };
        holder.start();
        holder.join();
        return lock;
    }

    /*methods*/

    static void run(int number) throws Throwable {
        switch (number) { /*calls*/ }
    }

    static void report(Object of) {
        subject = of;
        StringBuilder line = new StringBuilder(); // the test looks at the subject here
        StackTraceElement[] frames = of instanceof Thread ? ((Thread) of).getStackTrace() : of == null ? new StackTraceElement[0] : ((Throwable) of).getStackTrace();
        for (int i = frames.length - 1; i >= 0; i--) {
            String type = frames[i].getClassName(), file = String.valueOf(frames[i].getFileName()).replace(".java", "");
            if (type.contains("$$Lambda") || type.contains("LambdaForm$") || type.endsWith("$Holder")) continue; // only an OutOfMemoryError shows these
            if (type.startsWith("Frames") || type.contains("$Proxy")) {
                line.append(" -.-");
                continue;
            }
            line.append(' ').append(type).append('.').append(frames[i].getMethodName());
            if (!frames[i].isNativeMethod()) line.append(':').append(frames[i].getLineNumber());
            if (!(type + "$").contains("." + file + "$")) line.append('@').append(file);
        }
        System.out.println(line.toString().trim());
    }

    static void attempt(int number) {
        try {
            run(number);
        } catch (Throwable failure) {
            if (thrown == null) thrown = failure;
        }
        sink = null;
    }

    static void awaitThrown(int millis) throws InterruptedException {
        for (int i = 0; i < millis && thrown == null; i++) Thread.sleep(1);
    }

    /** Reports where a case waits, and then what an interrupt makes it throw. */
    static void watch(final int number) throws InterruptedException {
        Thread thread = new Thread() { public void run() { attempt(number); } };
        thread.setDaemon(true);
        watched = thread;
        thread.start();
        for (int still = 0, turns = 0; still < 20 && turns < 5000; turns++) {
            still = watched.getState().name().endsWith("WAITING") ? still + 1 : 0;
            Thread.sleep(1);
        }
        report(watched);
        thread.interrupt();
        awaitThrown(100);
    }

    /** Each argument is the number of a case, negative if it waits. */
    public static void main(String[] args) throws Exception {
        Thread.setDefaultUncaughtExceptionHandler(new Quiet());
        sink = Throwable.class; // resolving it later would take memory
        for (String arg : args) {
            int number = Integer.parseInt(arg);
            thrown = null;
            if (number < 0) {
                watch(-number);
            } else {
                attempt(number);
                awaitThrown(2000);
            }
            trap = null;
            report(thrown);
        }
        Runtime.getRuntime().halt(0);
    }
}
