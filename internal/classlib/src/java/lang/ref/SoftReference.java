package java.lang.ref;

public class SoftReference<T> extends Reference<T> {
    /** When it was last used, by the collector's clock. The longer ago, the sooner it is cleared. */
    private long timestamp = clock();

    public SoftReference(T referent) {
        super(referent, null);
    }

    public SoftReference(T referent, ReferenceQueue<? super T> queue) {
        super(referent, queue);
    }

    @Override
    public T get() {
        timestamp = clock();
        return super.get();
    }

    private static native long clock();
}
