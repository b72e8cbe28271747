package com.sun.management;

import heaptest.Beans;

public final class ThreadMXBean extends java.lang.management.ThreadMXBean {
    public boolean isThreadAllocatedMemorySupported() { return true; }
    public boolean isThreadAllocatedMemoryEnabled() { return true; }
    public long getCurrentThreadAllocatedBytes() { return Beans.allocatedBy(Thread.currentThread()); }

    public void setThreadAllocatedMemoryEnabled(boolean enabled) {
        if (!enabled) throw heaptest.VM.notSimulated("turning off the count of each thread's allocation");
    }

    public long getThreadAllocatedBytes(long id) {
        if (id == Thread.currentThread().getId()) return getCurrentThreadAllocatedBytes();
        for (Thread thread : Thread.getAllStackTraces().keySet()) if (thread.getId() == id) return Beans.allocatedBy(thread);
        return -1;
    }

    public long[] getThreadAllocatedBytes(long[] ids) { return java.util.Arrays.stream(ids).map(id -> getThreadAllocatedBytes(id)).toArray(); }
}
