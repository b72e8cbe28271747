package java.lang.management;

import heaptest.BeanName;
import heaptest.Beans;
import java.util.Set;
import javax.management.ObjectName;

public class ThreadMXBean implements PlatformManagedObject {
    protected ThreadMXBean() {}

    public int getThreadCount() { return (int) Beans.threadFigures()[0]; }
    public int getDaemonThreadCount() { return (int) Beans.threadFigures()[1]; }
    public int getPeakThreadCount() { return (int) Beans.threadFigures()[2]; }
    public long getTotalStartedThreadCount() { return Beans.threadFigures()[3]; }
    public long[] findDeadlockedThreads() { return deadlocked(true); }
    public long[] findMonitorDeadlockedThreads() { return deadlocked(false); }

    public long[] getAllThreadIds() { return Thread.getAllStackTraces().keySet().stream().mapToLong(thread -> thread.getId()).sorted().toArray(); }
    public ThreadInfo[] dumpAllThreads(boolean monitors, boolean synchronizers) { return getThreadInfo(getAllThreadIds(), Integer.MAX_VALUE); }
    public ThreadInfo getThreadInfo(long id) { return getThreadInfo(id, 0); }
    public ThreadInfo[] getThreadInfo(long[] ids) { return getThreadInfo(ids, 0); }

    public ThreadInfo getThreadInfo(long id, int depth) {
        for (Thread thread : Thread.getAllStackTraces().keySet()) if (thread.getId() == id) return new ThreadInfo(thread, depth);
        return null;
    }

    public ThreadInfo[] getThreadInfo(long[] ids, int depth) {
        ThreadInfo[] all = new ThreadInfo[ids.length];
        for (int i = 0; i < ids.length; i++) all[i] = getThreadInfo(ids[i], depth);
        return all;
    }

    /** The threads that wait, through others, for themselves; null if there are none. */
    private static long[] deadlocked(boolean locks) {
        Set<Thread> threads = Thread.getAllStackTraces().keySet();
        long[] ids = threads.stream().filter(thread -> {
            Thread other = Beans.blocker(thread, locks);
            for (int steps = threads.size(); steps > 0 && other != null && other != thread; steps--) other = Beans.blocker(other, locks);
            return other == thread;
        }).mapToLong(thread -> thread.getId()).sorted().toArray();
        return ids.length == 0 ? null : ids;
    }

    public ObjectName getObjectName() { return new BeanName("java.lang", "type=Threading"); }

    public ThreadInfo[] dumpAllThreads(boolean monitors, boolean synchronizers, int depth) { return getThreadInfo(getAllThreadIds(), depth); }
    public ThreadInfo[] getThreadInfo(long[] ids, boolean monitors, boolean synchronizers) { return getThreadInfo(ids, Integer.MAX_VALUE); }

    public boolean isThreadCpuTimeSupported() { return true; }
    public boolean isCurrentThreadCpuTimeSupported() { return true; }
    public boolean isThreadCpuTimeEnabled() { return true; }
    public long getCurrentThreadCpuTime() { return Beans.busyNanos(Thread.currentThread()); }
    public long getCurrentThreadUserTime() { return getCurrentThreadCpuTime(); }
    public long getThreadUserTime(long id) { return getThreadCpuTime(id); }

    public void setThreadCpuTimeEnabled(boolean enabled) {
        if (!enabled) throw heaptest.VM.notSimulated("turning off the count of each thread's processor time");
    }

    public long getThreadCpuTime(long id) {
        for (Thread thread : Thread.getAllStackTraces().keySet()) if (thread.getId() == id) return Beans.busyNanos(thread);
        return -1;
    }

    public void resetPeakThreadCount() { Beans.resetPeakThreads(); }
}
