package java.lang.management;

import java.util.List;

public class MemoryManagerMXBean implements PlatformManagedObject {
    private final String name;

    MemoryManagerMXBean(String name) { this.name = name; }

    public String getName() { return name; }
    public boolean isValid() { return true; }

    public String[] getMemoryPoolNames() {
        return ManagementFactory.getMemoryPoolMXBeans().stream().filter(pool -> List.of(pool.getMemoryManagerNames()).contains(name))
            .map(pool -> pool.getName()).toArray(String[]::new);
    }
}
