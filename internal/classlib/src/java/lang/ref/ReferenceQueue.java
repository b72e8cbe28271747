package java.lang.ref;

/** As in the JDK, the reference that came last leaves first. */
public class ReferenceQueue<T> {
    //#if Library.QueueHasLock
    /** Its monitor is used, which is quicker. */
    private final java.util.concurrent.locks.ReentrantLock lock = new java.util.concurrent.locks.ReentrantLock();
    private final Object notEmpty = lock.newCondition();
    //#else
    private static final class Lock {}

    private final Object lock = new Lock();
    //#endif
    private Reference<? extends T> head;
    long queueLength;

    public ReferenceQueue() {}

    boolean add(Reference<? extends T> reference) {
        synchronized (lock) {
            if (reference.queue == null || reference.next != null) {
                return false;
            }
            reference.next = head == null ? reference : head;
            reference.queue = null;
            head = reference;
            queueLength++;
            lock.notifyAll();
            return true;
        }
    }

    @SuppressWarnings("unchecked")
    public Reference<? extends T> poll() {
        if (head == null) {
            return null;
        }
        synchronized (lock) {
            Reference<? extends T> first = head;
            if (first != null) {
                head = first.next == first ? null : (Reference<? extends T>) first.next;
                first.next = null;
                queueLength--;
            }
            return first;
        }
    }

    public Reference<? extends T> remove() throws InterruptedException {
        return remove(0);
    }

    public Reference<? extends T> remove(long millis) throws InterruptedException {
        if (millis < 0) {
            throw new IllegalArgumentException("Negative timeout value");
        }
        synchronized (lock) {
            long start = head == null ? System.currentTimeMillis() : 0;
            for (long waited = 0; head == null && (millis == 0 || waited < millis); waited = System.currentTimeMillis() - start) {
                lock.wait(millis == 0 ? 0 : millis - waited);
            }
            return poll();
        }
    }
}
