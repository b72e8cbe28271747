import java.lang.management.*;
import java.lang.ref.*;

/** Prints what a flag could change about memory. A figure after a ~ varies a little from run to run. */
public class Effects {
    static Object sink;
    static Object[] ring = new Object[500];
    static StringBuilder out = new StringBuilder();

    static class Base { byte a; long b; Object c; }
    static class Derived extends Base { int d; short e; }

    static void print(String name, Object value) {
        out.append(name.replace(' ', '_')).append(' ').append(value).append('\n');
    }

    static long live() {
        System.gc();
        return (Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory()) >> 10;
    }

    static int temporary(int i) {
        Derived local = new Derived();
        synchronized (local) {
            local.d = i;
        }
        return local.d;
    }

    static long allocated() {
        return ((com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean()).getThreadAllocatedBytes(Thread.currentThread().getId());
    }

    public static void main(String[] args) {
        print("total", Runtime.getRuntime().totalMemory());
        print("max", Runtime.getRuntime().maxMemory());
        print("start~", live());
        Reference<?> soft = new SoftReference<byte[]>(new byte[100000]), weak = new WeakReference<Object>(new Object());
        for (int i = 0; i < 30000; i++) {
            ring[i % ring.length] = new byte[1000];
        }
        Derived[] many = new Derived[20000];
        for (int i = 0; i < many.length; i++) {
            many[i] = new Derived();
        }
        sink = many;
        for (GarbageCollectorMXBean collector : ManagementFactory.getGarbageCollectorMXBeans()) {
            print(collector.getName(), collector.getCollectionCount());
        }
        print("live~", live());
        print("references", (soft.get() != null) + "," + (weak.get() != null));
        for (MemoryPoolMXBean pool : ManagementFactory.getMemoryPoolMXBeans()) {
            print(pool.getName(), pool.getUsage().getMax() >> 20);
        }

        // With -Xbatch, C2 has removed the allocation by the last round.
        long before = 0;
        for (int round = 0; round < 8; round++) {
            before = allocated();
            for (int i = 0; i < 50000; i++) {
                temporary(i);
            }
        }
        print("removed", allocated() - before < 100000);
        System.out.print(out);
    }
}
