package java.lang.management;

import heaptest.Beans;

public class MemoryPoolMXBean implements PlatformManagedObject {
    private static long[] thresholds;

    private final int index;
    private final String name;

    MemoryPoolMXBean(int index, String name) {
        this.index = index;
        this.name = name;
    }

    public String getName() { return name; }
    public boolean isValid() { return true; }
    public MemoryType getType() { return Beans.inHeap(index) ? MemoryType.HEAP : MemoryType.NON_HEAP; }
    public MemoryUsage getUsage() { return new MemoryUsage(Beans.poolFigures(index, Beans.NOW)); }
    public MemoryUsage getPeakUsage() { return new MemoryUsage(Beans.poolFigures(index, Beans.AT_PEAK)); }
    public MemoryUsage getCollectionUsage() { return isCollected() ? new MemoryUsage(Beans.poolFigures(index, Beans.AFTER_COLLECTION)) : null; }

    private boolean isCollected() { return Beans.manages(0, index) || Beans.manages(1, index); }

    public String[] getMemoryManagerNames() {
        if (!isCollected()) return new String[] {name.startsWith("Code") ? "CodeCacheManager" : "Metaspace Manager"};
        String[] names = Beans.collectorNames();
        boolean first = Beans.manages(0, index), second = Beans.manages(1, index);
        if (first != second) return new String[] {names[first ? 0 : 1]};
        //#if JDK >= 17
        if (!name.startsWith("G1")) return names;
        //#endif
        return new String[] {names[1], names[0]};
    }

    public void resetPeakUsage() { Beans.resetPeak(index); }
    public boolean isUsageThresholdSupported() { return !name.contains("Eden") && !name.contains("Survivor"); }
    public boolean isUsageThresholdExceeded() { return getUsageThreshold() > 0 && getUsage().getUsed() >= getUsageThreshold(); }

    public long getUsageThreshold() {
        if (!isUsageThresholdSupported()) throw new UnsupportedOperationException("Usage threshold is not supported");
        return thresholds == null ? 0 : thresholds[index];
    }

    public void setUsageThreshold(long bytes) {
        getUsageThreshold();
        long max = getUsage().getMax();
        if (bytes < 0) throw new IllegalArgumentException("Invalid threshold: " + bytes);
        if (max >= 0 && bytes > max) throw new IllegalArgumentException("Invalid threshold: " + bytes + " must be <= maxSize. Committed = " + getUsage().getCommitted() + " Max = " + max);
        if (thresholds == null) thresholds = new long[Beans.poolNames().length];
        thresholds[index] = bytes;
    }
}
