package java.lang.management;

import heaptest.BeanName;
import heaptest.NativeMemory;
import javax.management.ObjectName;

/** Only the pool of direct buffers is ever used, since a program cannot map a file. */
public class BufferPoolMXBean implements PlatformManagedObject {
    private final String name;

    BufferPoolMXBean(String name) { this.name = name; }

    public String getName() { return name; }
    public long getCount() { return name.equals("direct") ? NativeMemory.directCount : 0; }
    public long getTotalCapacity() { return name.equals("direct") ? NativeMemory.directBytes : 0; }
    public long getMemoryUsed() { return getTotalCapacity(); }

    public ObjectName getObjectName() { return new BeanName("java.nio", "type=BufferPool,name=" + name); }
}
