package java.lang.management;

import heaptest.Notifier;
import javax.management.openmbean.CompositeData;

public class MemoryNotificationInfo {
    public static final String MEMORY_THRESHOLD_EXCEEDED = "java.management.memory.threshold.exceeded";
    public static final String MEMORY_COLLECTION_THRESHOLD_EXCEEDED = "java.management.memory.collection.threshold.exceeded";

    private final String poolName;
    private final MemoryUsage usage;
    private final long count;

    public MemoryNotificationInfo(String poolName, MemoryUsage usage, long count) {
        this.poolName = poolName;
        this.usage = usage;
        this.count = count;
    }

    public static MemoryNotificationInfo from(CompositeData data) {
        if (data == null) return null;
        if (data instanceof Notifier.Wrapped wrapped && wrapped.info() instanceof MemoryNotificationInfo info) return info;
        throw new IllegalArgumentException("Unexpected composite type for MemoryNotificationInfo");
    }

    public String getPoolName() { return poolName; }
    public MemoryUsage getUsage() { return usage; }
    public long getCount() { return count; }
}
