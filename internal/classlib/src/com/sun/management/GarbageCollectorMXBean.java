package com.sun.management;

import heaptest.Beans;
import heaptest.Notifier;

public abstract class GarbageCollectorMXBean extends java.lang.management.GarbageCollectorMXBean {
    protected GarbageCollectorMXBean(int index, String name) { super(index, name); }

    public GcInfo getLastGcInfo() {
        Notifier.refuseConcurrent(getName());
        long[] figures = Beans.lastCollection(index);
        return figures == null ? null : new GcInfo(figures) {};
    }
}
