import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;

/** Prints the one number that its argument names. */
public class Counts {
    static Object kept;

    static class Handler implements InvocationHandler {
        @Override
        public Object invoke(Object proxy, Method method, Object[] args) {
            return null;
        }
    }

    static long used() {
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }

    /** The bytes that only a shortage of memory frees. */
    static long soft() {
        System.gc();
        long before = used();
        try {
            kept = new long[1 << 28];
        } catch (OutOfMemoryError expected) {
            kept = null;
        }
        System.gc();
        return before - used();
    }

    /** The garbage of making a proxy class, once the code for that has been loaded. */
    static long proxyGarbage() {
        long garbage = 0;
        for (int i = 0; i < 3; i++) {
            kept = new Object[] {kept, Proxy.newProxyInstance(new ClassLoader() {}, new Class<?>[] {Runnable.class}, new Handler())};
            garbage = used();
            System.gc();
            garbage -= used();
        }
        return garbage;
    }

    /** The bytes in the old generation. */
    static long old() {
        for (MemoryPoolMXBean pool : ManagementFactory.getMemoryPoolMXBeans()) {
            if (pool.getName().endsWith(" Gen") && !pool.getName().contains("Perm")) return pool.getUsage().getUsed();
        }
        return 0;
    }

    public static void main(String[] args) {
        switch (args[0]) {
            case "soft": System.out.println(soft()); break;
            case "old": System.out.println(old()); break;
            case "proxy": System.out.println(proxyGarbage()); break;
            case "classes": System.out.println(ManagementFactory.getClassLoadingMXBean().getLoadedClassCount()); break;
            case "daemons": System.out.println(ManagementFactory.getThreadMXBean().getDaemonThreadCount()); break;
            default: throw new IllegalArgumentException(args[0]);
        }
    }
}
