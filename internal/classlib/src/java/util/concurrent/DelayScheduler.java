package java.util.concurrent;

final class DelayScheduler {
    private DelayScheduler() {}

    /** The VM makes one for a virtual thread's timed wait. Its fields only take their room. */
    static final class ScheduledForkJoinTask {
        Object runnable, callable, result, pool, nextPending, aux;
        long nextDelay, when;
        int status, heapIndex;
        boolean isImmediate;
        long padding;
    }
}
