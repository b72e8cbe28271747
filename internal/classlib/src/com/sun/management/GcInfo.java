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
        String[] names = Beans.poolNames();
        for (boolean inHeap : new boolean[] {false, true}) { // the JVM's order, which shows where two names collide
            for (int i = 0; i < names.length; i++) if (Beans.inHeap(i) == inHeap) pools.put(names[i], Notifier.usageAt(figures, first + 8 * i));
        }
        return Collections.unmodifiableMap(pools);
    }
}
