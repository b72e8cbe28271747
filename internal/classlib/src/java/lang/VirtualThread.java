package java.lang;

import java.util.Set;
import java.util.concurrent.ForkJoinPool;
import jdk.internal.misc.CarrierThread;
import jdk.internal.vm.Continuation;
import jdk.internal.vm.ThreadContainers;

final class VirtualThread extends Thread {
    private static final ThreadGroup GROUP = new ThreadGroup(ThreadGroup.SYSTEM, "VirtualThreads");
    private static final int UNSTARTED = 0, RUNNING = 2, TERMINATED = 99;
    private static final int MOST_CARRIERS = 32767;
    private static final int CARRIERS = Math.max(1, Math.min(MOST_CARRIERS,
        Integer.getInteger("jdk.virtualThreadScheduler.parallelism", Runtime.getRuntime().availableProcessors())));
    private static final ForkJoinPool DEFAULT_SCHEDULER = new ForkJoinPool(CARRIERS);
    private static int carriersMade;

    private static final class VThreadContinuation extends Continuation {
        VThreadContinuation(VirtualThread thread, Runnable task) { super(new Task(thread, task)); }

        Runnable task() { return ((Task) target).task; }
        void dropStack() { tail = null; }
    }

    private static final class Task implements Runnable {
        final VirtualThread thread;
        final Runnable task;

        Task(VirtualThread thread, Runnable task) {
            this.thread = thread;
            this.task = task;
        }

        public void run() { thread.run(); }
    }

    private final VThreadContinuation cont;
    private final Runnable runContinuation = this::run;
    private int state;
    /** The VM sets it. */
    private Object timeout;

    // These only take their room.
    private Object carrierThread, termination;
    private boolean parkPermit;
    //#if !Virtual.MonitorsPin
    private Object next, timeoutTask;
    private long deadline, monitorFlags;
    //#endif

    VirtualThread(String name, boolean inheritLocals, Runnable task) {
        super(GROUP, name, inheritLocals);
        requireSupport();
        cont = new VThreadContinuation(this, task);
    }

    private static native void requireSupport();

    private native void schedule(int carriers, boolean interrupted);

    /** The carrier that a thread is mounted on, from 1; else 0. */
    private static native int carrier(int number);

    @Override
    public void start() { joinAndStart(ThreadContainers.RootContainer.VTHREADS); }

    void joinAndStart(Set<Thread> threads) {
        //#if Library.ThreadHasHolder
        if (container != null) throw new IllegalThreadStateException("Already started");
        container = threads;
        //#endif
        threads.add(this);
        if (carriersMade < Math.min(CARRIERS, threads.size())) {
            carriersMade++;
            new CarrierThread(DEFAULT_SCHEDULER); // which the pool keeps
        }
        schedule(CARRIERS, wasInterruptedEarly());
    }

    /** Does nothing when the program calls it. */
    @Override
    public void run() {
        if (currentThread() == this && state == UNSTARTED) {
            state = RUNNING;
            cont.task().run();
        }
    }

    boolean ended() { return state == TERMINATED; }

    void release() {
        cont.dropStack();
        //#if Library.ThreadHasHolder
        ((Set<?>) container).remove(this);
        //#endif
        state = TERMINATED;
    }

    @Override
    public String toString() {
        int carrier = carrier(number());
        return "VirtualThread[#" + threadId() + (getName().isEmpty() ? "" : "," + getName()) + "]/"
            + getState().name().toLowerCase() + (carrier == 0 ? "" : "@ForkJoinPool-1-worker-" + carrier);
    }
}
