package java.util.concurrent.atomic;

public class AtomicMarkableReference<V> {
    private final AtomicStampedReference<V> stamped;

    public AtomicMarkableReference(V value, boolean mark) { stamped = new AtomicStampedReference<V>(value, stamp(mark)); }

    private static int stamp(boolean mark) { return mark ? 1 : 0; }

    public V getReference() { return stamped.getReference(); }
    public boolean isMarked() { return stamped.getStamp() != 0; }
    public void set(V value, boolean mark) { stamped.set(value, stamp(mark)); }
    public boolean attemptMark(V expected, boolean mark) { return stamped.attemptStamp(expected, stamp(mark)); }
    public boolean compareAndSet(V expected, V value, boolean expectedMark, boolean mark) { return stamped.compareAndSet(expected, value, stamp(expectedMark), stamp(mark)); }
}
