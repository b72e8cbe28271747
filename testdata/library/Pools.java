import java.lang.management.*;
import java.util.Arrays;

/** What the management beans call things, and the figures that do not depend on a run. */
public class Pools {
    public static void main(String[] args) {
        System.gc();
        for (GarbageCollectorMXBean gc : ManagementFactory.getGarbageCollectorMXBeans()) {
            System.out.println(gc.getName() + " " + gc.getCollectionCount() + " " + Arrays.toString(gc.getMemoryPoolNames()));
        }
        for (MemoryPoolMXBean pool : ManagementFactory.getMemoryPoolMXBeans()) {
            MemoryUsage usage = pool.getUsage();
            System.out.println(pool.getName() + ", " + pool.getType() + ", " + Arrays.toString(pool.getMemoryManagerNames())
                + " init " + usage.getInit() + " max " + usage.getMax() + (pool.getCollectionUsage() == null ? "" : " collected"));
        }
        MemoryMXBean memory = ManagementFactory.getMemoryMXBean();
        System.out.println(memory.getHeapMemoryUsage().getInit() + " " + memory.getHeapMemoryUsage().getMax() + " " + memory.getNonHeapMemoryUsage().getMax());
        Object kept = java.nio.ByteBuffer.allocateDirect(1000);
        for (BufferPoolMXBean pool : ManagementFactory.getPlatformMXBeans(BufferPoolMXBean.class)) {
            System.out.println(pool.getName() + " " + pool.getCount() + " " + pool.getMemoryUsed());
        }
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        System.out.println(threads.getThreadCount() + " " + threads.getDaemonThreadCount() + " " + threads.getPeakThreadCount() + " " + (kept != null));
    }
}
