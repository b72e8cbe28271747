package com.sun.management;

public final class OperatingSystemMXBean extends java.lang.management.OperatingSystemMXBean {
    public long getTotalMemorySize() { return heaptest.Beans.hostMemory(); }
    public long getTotalPhysicalMemorySize() { return getTotalMemorySize(); }
}
