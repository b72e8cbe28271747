package java.lang.management;

import heaptest.BeanName;
import heaptest.Beans;
import javax.management.ObjectName;

public class ClassLoadingMXBean implements PlatformManagedObject {
    ClassLoadingMXBean() {}

    public long getTotalLoadedClassCount() { return Beans.classFigures()[0]; }
    public long getUnloadedClassCount() { return Beans.classFigures()[1]; }
    public int getLoadedClassCount() { return (int) (getTotalLoadedClassCount() - getUnloadedClassCount()); }

    public ObjectName getObjectName() { return new BeanName("java.lang", "type=ClassLoading"); }
}
