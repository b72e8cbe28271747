package java.lang;

import java.lang.ref.WeakReference;

public class ThreadGroup implements Thread.UncaughtExceptionHandler {
    static final ThreadGroup SYSTEM = new ThreadGroup();
    static final ThreadGroup MAIN = new ThreadGroup(SYSTEM, "main");

    private final ThreadGroup parent;
    private final String name;
    private int maxPriority = Thread.MAX_PRIORITY;
    private boolean daemon, destroyed;
    /** Its subgroups, or weak references to them. */
    private Object[] groups;
    private int ngroups;

    // These only take their room.
    //#if Library.GroupsHeldWeakly
    private Object weaks;
    private int nweaks;
    //#else
    private Object threads;
    private int nUnstartedThreads, nthreads;
    //#endif

    private ThreadGroup() {
        parent = null;
        name = "system";
    }

    public ThreadGroup(String name) {
        this(Thread.currentThread().getThreadGroup(), name);
    }

    public ThreadGroup(ThreadGroup parent, String name) {
        if (parent == null) {
            throw new NullPointerException();
        }
        this.parent = parent;
        this.name = name;
        daemon = parent.daemon;
        maxPriority = parent.maxPriority;
        parent.adopt(this);
    }

    //#if Library.GroupsHeldWeakly
    private static Object hold(ThreadGroup group) { return group.parent.parent == null ? group : new WeakReference<ThreadGroup>(group); }
    private ThreadGroup subgroup(int index) { return groups[index] instanceof ThreadGroup group ? group : ((WeakReference<ThreadGroup>) groups[index]).get(); }
    public final void destroy() {}
    final void threadEnded() {}
    //#else
    private static Object hold(ThreadGroup group) { return group; }
    private ThreadGroup subgroup(int index) { return groups[index] instanceof ThreadGroup group && !group.destroyed ? group : null; }

    public final void destroy() {
        if (destroyed || activeCount() > 0) throw new IllegalThreadStateException();
        while (activeGroupCount() > 0) subgroup(0).destroy();
        destroyed = true;
        parent.prune();
    }

    /** A daemon group goes with its last thread. */
    final void threadEnded() { if (daemon && !destroyed && activeCount() == 0 && activeGroupCount() == 0) destroy(); }
    //#endif

    private synchronized void prune() {
        int kept = 0;
        for (int i = 0; i < ngroups; i++) if (subgroup(i) != null) groups[kept++] = groups[i];
        while (ngroups > kept) groups[--ngroups] = null;
    }

    private synchronized void adopt(ThreadGroup group) {
        if (destroyed) throw new IllegalThreadStateException();
        if (groups == null) groups = new Object[4];
        if (ngroups == groups.length) prune();
        if (ngroups == groups.length) System.arraycopy(groups, 0, groups = new Object[2 * ngroups], 0, ngroups);
        groups[ngroups++] = hold(group);
    }

    public synchronized int activeGroupCount() {
        prune();
        int count = 0;
        for (int i = 0; i < ngroups; i++) if (subgroup(i) instanceof ThreadGroup group) count += 1 + group.activeGroupCount();
        return count;
    }

    public final boolean isDaemon() { return daemon; }
    public final void setDaemon(boolean daemon) { this.daemon = daemon; }
    public boolean isDestroyed() { return destroyed; }

    public final String getName() {
        return name;
    }

    public final ThreadGroup getParent() {
        return parent;
    }

    public final int getMaxPriority() {
        return maxPriority;
    }

    public final synchronized void setMaxPriority(int priority) {
        if (priority < Thread.MIN_PRIORITY || priority > Thread.MAX_PRIORITY) return;
        maxPriority = parent == null ? priority : Math.min(priority, parent.maxPriority);
        for (int i = 0; i < ngroups; i++) if (subgroup(i) instanceof ThreadGroup group) group.setMaxPriority(priority);
    }

    public final boolean parentOf(ThreadGroup group) {
        return group != null && (group == this || parentOf(group.parent));
    }

    public int activeCount() {
        return enumerate(candidates());
    }

    private Thread[] candidates() {
        return this == SYSTEM ? JvmThread.withOthers() : Thread.all();
    }

    public int enumerate(Thread[] threads) {
        return enumerate(threads, true);
    }

    public int enumerate(Thread[] threads, boolean recurse) {
        int count = 0;
        for (Thread thread : candidates()) {
            if (count < threads.length && (recurse ? parentOf(thread.getThreadGroup()) : thread.getThreadGroup() == this)) {
                threads[count++] = thread;
            }
        }
        return count;
    }

    public final void interrupt() {
        for (Thread thread : Thread.all()) {
            if (parentOf(thread.getThreadGroup())) {
                thread.interrupt();
            }
        }
    }

    @Override
    public void uncaughtException(Thread thread, Throwable exception) {
        Thread.UncaughtExceptionHandler handler = parent != null ? parent : Thread.getDefaultUncaughtExceptionHandler();
        if (handler != null) {
            handler.uncaughtException(thread, exception);
            return;
        }
        System.err.print("Exception in thread \"".concat(thread.getName()).concat("\" "));
        exception.printStackTrace(System.err);
    }

    @Override
    public String toString() {
        return getClass().getName() + "[name=" + name + ",maxpri=" + getMaxPriority() + "]";
    }

    /** Returns this group, if a thread may be made in it. */
    final ThreadGroup usable() {
        if (destroyed) throw new IllegalThreadStateException();
        return this;
    }
}
