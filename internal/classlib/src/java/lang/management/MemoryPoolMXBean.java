package java.lang.management;

import heaptest.Beans;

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
}
