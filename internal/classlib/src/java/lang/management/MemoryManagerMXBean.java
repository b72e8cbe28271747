package java.lang.management;

import heaptest.BeanName;
import java.util.List;
import javax.management.ObjectName;

public class MemoryManagerMXBean implements PlatformManagedObject {
    private final String name;

    MemoryManagerMXBean(String name) { this.name = name; }

    public String getName() { return name; }
    public boolean isValid() { return true; }

    public String[] getMemoryPoolNames() {
        return ManagementFactory.getMemoryPoolMXBeans().stream().filter(pool -> List.of(pool.getMemoryManagerNames()).contains(name))
            .map(pool -> pool.getName()).toArray(String[]::new);
    }

    public ObjectName getObjectName() { return new BeanName("java.lang", "type=MemoryManager,name=" + name); }
}
