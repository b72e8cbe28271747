package com.sun.management;

import heaptest.Beans;
import heaptest.Notifier;
import java.lang.management.MemoryUsage;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;

public abstract class GcInfo {
    private final long[] figures;

    /** From the figures of a notice. */
    protected GcInfo(long[] figures) { this.figures = figures; }

    public long getId() { return figures[2]; }
    public long getStartTime() { return figures[3]; }
    public long getEndTime() { return figures[4]; }
    public long getDuration() { return getEndTime() - getStartTime(); }
    public Map<String, MemoryUsage> getMemoryUsageBeforeGc() { return pools(5); }
    public Map<String, MemoryUsage> getMemoryUsageAfterGc() { return pools(9); }

    private Map<String, MemoryUsage> pools(int first) {
        Map<String, MemoryUsage> pools = new HashMap<>();
        for (String name : Beans.poolNames()) pools.put(name, Notifier.usageAt(figures, first + 8 * pools.size()));
        return Collections.unmodifiableMap(pools);
    }
}
