package java.util.concurrent.atomic;

import java.io.Serializable;

public class AtomicBoolean implements Serializable {
    private volatile boolean value;

    public AtomicBoolean() {}
    public AtomicBoolean(boolean initial) { value = initial; }

    public String toString() { return String.valueOf(value); }
    public final boolean get() { return value; }
    public final void lazySet(boolean update) { set(update); }
    public final boolean weakCompareAndSet(boolean expected, boolean update) { return compareAndSet(expected, update); }
    public final synchronized void set(boolean update) { value = update; }

    public final synchronized boolean getAndSet(boolean update) {
        boolean old = value;
        value = update;
        return old;
    }

    public final synchronized boolean compareAndSet(boolean expected, boolean update) {
        if (value != expected) return false;
        value = update;
        return true;
    }

    public final boolean getPlain() { return value; }
    public final boolean getOpaque() { return value; }
    public final boolean getAcquire() { return value; }
    public final void setPlain(boolean update) { set(update); }
    public final void setOpaque(boolean update) { set(update); }
    public final void setRelease(boolean update) { set(update); }
    public final boolean weakCompareAndSetPlain(boolean expected, boolean update) { return compareAndSet(expected, update); }
    public final boolean weakCompareAndSetVolatile(boolean expected, boolean update) { return compareAndSet(expected, update); }
    public final synchronized boolean compareAndExchange(boolean expected, boolean update) { return compareAndSet(expected, update) ? expected : get(); }
}
