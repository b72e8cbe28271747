package java.lang.management;

import heaptest.BeanName;
import javax.management.ObjectName;

public class OperatingSystemMXBean implements PlatformManagedObject {
    protected OperatingSystemMXBean() {}

    public String getName() { return System.getProperty("os.name"); }
    public String getVersion() { return System.getProperty("os.version"); }
    public String getArch() { return System.getProperty("os.arch"); }
    public int getAvailableProcessors() { return Runtime.getRuntime().availableProcessors(); }

    public ObjectName getObjectName() { return new BeanName("java.lang", "type=OperatingSystem"); }
}
