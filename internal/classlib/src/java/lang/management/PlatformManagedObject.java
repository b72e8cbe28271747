package java.lang.management;

public interface PlatformManagedObject {}
