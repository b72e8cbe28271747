package java.lang.management;

import heaptest.BeanName;
import heaptest.Beans;
import javax.management.ObjectName;

public class MemoryPoolMXBean implements PlatformManagedObject {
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

    private boolean isCollected() { return Beans.inHeap(index) || Beans.collectorNames().length > 1 && Beans.manages(1, index); }

    public String[] getMemoryManagerNames() {
        if (!isCollected()) return new String[] {name.startsWith("Code") ? "CodeCacheManager" : "Metaspace Manager"};
        String[] names = Beans.collectorNames();
        if (names.length == 1) return names;
        if (names.length == 4) return new String[] {names[0], names[2], names[1], names[3]}; // ZGC's of cycles come first
        if (names.length == 3) { // G1's young, concurrent and old collectors
            return Beans.manages(1, index) ? new String[] {names[2], names[1], names[0]} : new String[] {names[2], names[0]};
        }
        boolean first = Beans.manages(0, index), second = Beans.manages(1, index);
        if (first != second) return new String[] {names[first ? 0 : 1]};
        //#if Library.G1ManagersShareOld
        if (!name.startsWith("G1") && !name.startsWith("Shenandoah")) return names;
        //#endif
        return new String[] {names[1], names[0]};
    }

    public void resetPeakUsage() { Beans.resetPeak(index); }
    public boolean isUsageThresholdSupported() { return !name.contains("Eden") && !name.contains("Survivor") && !name.startsWith("ZGC Young") && !name.contains("Epsilon"); }
    public boolean isUsageThresholdExceeded() { return getUsageThreshold() > 0 && getUsage().getUsed() >= getUsageThreshold(); }
    public long getUsageThreshold() { return threshold(Beans.USAGE)[0]; }
    public long getUsageThresholdCount() { return threshold(Beans.USAGE)[1]; }
    public void setUsageThreshold(long bytes) { setThreshold(Beans.USAGE, bytes); }
    public boolean isCollectionUsageThresholdSupported() { return isCollected(); }
    public boolean isCollectionUsageThresholdExceeded() { return getCollectionUsageThreshold() > 0 && getCollectionUsage().getUsed() >= getCollectionUsageThreshold(); }
    public long getCollectionUsageThreshold() { return threshold(Beans.COLLECTION_USAGE)[0]; }
    public long getCollectionUsageThresholdCount() { return threshold(Beans.COLLECTION_USAGE)[1]; }

    public void setCollectionUsageThreshold(long bytes) {
        if (name.equals("CMS Old Gen")) heaptest.VM.notSimulated("a collection usage threshold for CMS's cycles");
        setThreshold(Beans.COLLECTION_USAGE, bytes);
    }

    private long[] threshold(int kind) {
        if (kind == Beans.USAGE && !isUsageThresholdSupported()) throw new UnsupportedOperationException("Usage threshold is not supported");
        if (kind == Beans.COLLECTION_USAGE && !isCollected()) throw new UnsupportedOperationException("CollectionUsage threshold is not supported");
        return Beans.thresholdFigures(index, kind);
    }

    private void setThreshold(int kind, long bytes) {
        threshold(kind);
        long max = getUsage().getMax();
        if (bytes < 0) throw new IllegalArgumentException("Invalid threshold: " + bytes);
        if (max >= 0 && bytes > max) {
            String why = kind == Beans.USAGE ? " must be <= maxSize. Committed = " + getUsage().getCommitted() + " Max = " + max : " > max (" + max + ").";
            throw new IllegalArgumentException("Invalid threshold: " + bytes + why);
        }
        Beans.setThreshold(index, kind, bytes);
    }

    public ObjectName getObjectName() { return new BeanName("java.lang", "type=MemoryPool,name=" + name); }
}
