package java.util.concurrent.atomic;

public class AtomicStampedReference<V> {
    private V reference;
    private int stamp;

    public AtomicStampedReference(V reference, int stamp) { set(reference, stamp); }

    public synchronized V getReference() { return reference; }
    public synchronized int getStamp() { return stamp; }
    public boolean attemptStamp(V expected, int newStamp) { return compareAndSet(expected, expected, stamp, newStamp); }

    public synchronized V get(int[] stampHolder) {
        stampHolder[0] = stamp;
        return reference;
    }

    public synchronized void set(V reference, int stamp) {
        this.reference = reference;
        this.stamp = stamp;
    }

    public synchronized boolean compareAndSet(V expected, V update, int expectedStamp, int newStamp) {
        if (reference != expected || stamp != expectedStamp) return false;
        set(update, newStamp);
        return true;
    }
}
