package java.lang;

public class Object {
    public Object() {}

    public final native Class<?> getClass();

    public native int hashCode();

    public boolean equals(Object other) {
        return this == other;
    }

    protected native Object clone() throws CloneNotSupportedException;

    public String toString() {
        return getClass().getName() + "@" + Integer.toHexString(hashCode());
    }

    public final native void notify();

    public final native void notifyAll();

    public final void wait(long millis) throws InterruptedException {
        heaptest.VM.await(this, millis);
    }

    public final void wait(long millis, int nanos) throws InterruptedException {
        wait(heaptest.Deadline.millis(millis, nanos));
    }

    public final void wait() throws InterruptedException {
        wait(0);
    }

    protected void finalize() throws Throwable {}
}
