package java.lang.management;

public class OperatingSystemMXBean implements PlatformManagedObject {
    protected OperatingSystemMXBean() {}

    public String getName() { return System.getProperty("os.name"); }
    public String getVersion() { return System.getProperty("os.version"); }
    public String getArch() { return System.getProperty("os.arch"); }
    public int getAvailableProcessors() { return Runtime.getRuntime().availableProcessors(); }
}
