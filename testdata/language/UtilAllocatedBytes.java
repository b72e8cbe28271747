import java.lang.management.ManagementFactory;

public class UtilAllocatedBytes {
    static final com.sun.management.ThreadMXBean THREADS = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
    static Object kept;

    static long allocatedBy(Runnable work) {
        work.run();
        long before = THREADS.getCurrentThreadAllocatedBytes();
        work.run();
        return THREADS.getCurrentThreadAllocatedBytes() - before;
    }

    public static void main(String[] args) {
        System.out.println(allocatedBy(() -> kept = new Object()));
        System.out.println(allocatedBy(() -> kept = new long[3]));
        System.out.println(allocatedBy(() -> kept = new byte[300_000]));
        Runnable plain = () -> {};
        System.out.println(plain.getClass().getDeclaredFields().length + " " + System.getProperty("java.class.version"));
    }
}
