package java.util.concurrent.atomic;

import java.io.Serializable;

public class AtomicBoolean implements Serializable {
    private volatile int value;

    public AtomicBoolean() {}
    public AtomicBoolean(boolean initial) { value = initial ? 1 : 0; }

    public String toString() { return String.valueOf(get()); }
    public final boolean get() { return value != 0; }
    public final void lazySet(boolean update) { set(update); }
    public final boolean weakCompareAndSet(boolean expected, boolean update) { return compareAndSet(expected, update); }
    public final synchronized void set(boolean update) { value = update ? 1 : 0; }

    public final synchronized boolean getAndSet(boolean update) {
        boolean old = value != 0;
        value = update ? 1 : 0;
        return old;
    }

    public final synchronized boolean compareAndSet(boolean expected, boolean update) {
        if (value != 0 != expected) return false;
        value = update ? 1 : 0;
        return true;
    }

    public final boolean getPlain() { return value != 0; }
    public final boolean getOpaque() { return value != 0; }
    public final boolean getAcquire() { return value != 0; }
    public final void setPlain(boolean update) { set(update); }
    public final void setOpaque(boolean update) { set(update); }
    public final void setRelease(boolean update) { set(update); }
    public final boolean weakCompareAndSetPlain(boolean expected, boolean update) { return compareAndSet(expected, update); }
    public final boolean weakCompareAndSetVolatile(boolean expected, boolean update) { return compareAndSet(expected, update); }
    public final synchronized boolean compareAndExchange(boolean expected, boolean update) { return compareAndSet(expected, update) ? expected : get(); }

    public final boolean compareAndExchangeAcquire(boolean expected, boolean update) { return compareAndExchange(expected, update); }
    public final boolean weakCompareAndSetAcquire(boolean expected, boolean update) { return compareAndSet(expected, update); }
    public final boolean compareAndExchangeRelease(boolean expected, boolean update) { return compareAndExchange(expected, update); }
    public final boolean weakCompareAndSetRelease(boolean expected, boolean update) { return compareAndSet(expected, update); }
}
