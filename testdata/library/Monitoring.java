import com.sun.management.GarbageCollectionNotificationInfo;
import com.sun.management.HotSpotDiagnosticMXBean;
import java.lang.management.*;
import java.util.*;
import java.util.concurrent.*;
import javax.management.*;
import javax.management.openmbean.CompositeData;

public class Monitoring {
    static class Mixed {
        byte small;
        long wide;
        Object reference;
        int middle;
    }

    static final BlockingQueue<Notification> HEARD = new LinkedBlockingQueue<>();
    static final NotificationListener LISTENER = new NotificationListener() {
        public void handleNotification(Notification notification, Object handback) { HEARD.add(notification); }
    };
    static byte[] kept;

    static void collections() throws Exception {
        for (GarbageCollectorMXBean bean : ManagementFactory.getGarbageCollectorMXBeans()) ((NotificationEmitter) bean).addNotificationListener(LISTENER, null, null);
        System.gc();
        GarbageCollectionNotificationInfo info;
        do {
            info = GarbageCollectionNotificationInfo.from((CompositeData) HEARD.take().getUserData());
        } while (!info.getGcAction().contains("major"));
        System.out.println(info.getGcName() + ", " + info.getGcAction() + ", " + info.getGcCause() + ", " + info.getGcInfo().getId());
        System.out.println(new TreeSet<>(info.getGcInfo().getMemoryUsageAfterGc().keySet()));
        for (GarbageCollectorMXBean bean : ManagementFactory.getGarbageCollectorMXBeans()) ((NotificationEmitter) bean).removeNotificationListener(LISTENER);
    }

    static void thresholds() throws Exception {
        NotificationFilterSupport filter = new NotificationFilterSupport();
        filter.enableType("java.management.memory");
        ((NotificationEmitter) ManagementFactory.getMemoryMXBean()).addNotificationListener(LISTENER, filter, null);
        for (MemoryPoolMXBean pool : ManagementFactory.getMemoryPoolMXBeans()) {
            if (pool.getType() != MemoryType.HEAP || !pool.isUsageThresholdSupported()) continue;
            pool.setUsageThreshold(4 << 20);
            kept = new byte[4 << 20];
            System.gc();
            show(HEARD.take());
            pool.setCollectionUsageThreshold(4 << 20);
            System.gc();
            show(HEARD.take());
        }
    }

    static void show(Notification notification) {
        MemoryNotificationInfo info = MemoryNotificationInfo.from((CompositeData) notification.getUserData());
        System.out.println(notification.getType() + ", " + notification.getSource() + ", " + notification.getMessage());
        System.out.println(info.getPoolName() + " " + info.getCount() + " " + (info.getUsage().getUsed() > kept.length));
    }

    public static void main(String[] args) throws Exception {
        Set<String> threads = new TreeSet<>();
        for (Thread thread : Thread.getAllStackTraces().keySet()) threads.add(thread.toString());
        System.out.println(threads);
        collections();
        thresholds();
        System.out.println(ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class).getVMOption("MaxHeapSize").getValue());
        System.out.println(ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() > 0);
        java.lang.reflect.Field instance = sun.misc.Unsafe.class.getDeclaredField("theUnsafe");
        instance.setAccessible(true);
        for (java.lang.reflect.Field field : Mixed.class.getDeclaredFields()) {
            System.out.println(field.getName() + " " + ((sun.misc.Unsafe) instance.get(null)).objectFieldOffset(field));
        }
    }
}
