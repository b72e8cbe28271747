package java.lang.management;

import heaptest.BeanName;
import heaptest.Beans;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.management.ObjectName;

public class RuntimeMXBean implements PlatformManagedObject {
    RuntimeMXBean() {}

    public List<String> getInputArguments() { return List.<String>of(Beans.arguments()); }
    public long getUptime() { return System.nanoTime() / 1_000_000; }
    public long getStartTime() { return System.currentTimeMillis() - getUptime(); }
    public long getPid() { return ProcessHandle.current().pid(); }
    public String getName() { return getPid() + "@localhost"; }
    public String getVmName() { return System.getProperty("java.vm.name"); }
    public String getVmVendor() { return System.getProperty("java.vm.vendor"); }
    public String getVmVersion() { return System.getProperty("java.vm.version"); }
    public String getSpecVersion() { return System.getProperty("java.specification.version"); }
    public String getClassPath() { return System.getProperty("java.class.path"); }

    public String getSpecName() { return System.getProperty("java.vm.specification.name"); }

    public ObjectName getObjectName() { return new BeanName("java.lang", "type=Runtime"); }

    public Map<String, String> getSystemProperties() {
        Map<String, String> copy = new HashMap<>();
        for (String key : System.getProperties().stringPropertyNames()) copy.put(key, System.getProperty(key));
        return copy;
    }
}
