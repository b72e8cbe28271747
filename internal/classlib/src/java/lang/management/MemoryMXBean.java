package java.lang.management;

import heaptest.BeanName;
import heaptest.Beans;
import javax.management.ObjectName;

public class MemoryMXBean implements PlatformManagedObject {
    MemoryMXBean() {}

    public void gc() { System.gc(); }
    public int getObjectPendingFinalizationCount() { return java.lang.ref.Finalizer.dueCount(); }
    public MemoryUsage getHeapMemoryUsage() { return new MemoryUsage(Beans.heapFigures()); }

    /** The sum of the pools, in which the class space counts twice, as on the JVM. */
    public MemoryUsage getNonHeapMemoryUsage() {
        long[] sum = new long[4];
        for (int pool = Beans.poolNames().length - 1; pool >= 0; pool--) {
            if (Beans.inHeap(pool)) continue;
            long[] figures = Beans.poolFigures(pool, Beans.NOW);
            for (int i = 0; i < sum.length; i++) sum[i] = sum[i] < 0 || figures[i] < 0 ? -1 : sum[i] + figures[i];
        }
        return new MemoryUsage(sum);
    }

    public ObjectName getObjectName() { return new BeanName("java.lang", "type=Memory"); }
}
