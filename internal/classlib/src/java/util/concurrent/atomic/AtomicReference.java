package java.util.concurrent.atomic;

import java.io.Serializable;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;

public class AtomicReference<V> implements Serializable {
    private volatile V value;

    public AtomicReference() {}
    public AtomicReference(V initial) { value = initial; }

    public String toString() { return String.valueOf(value); }
    public final V get() { return value; }
    public final void lazySet(V update) { set(update); }
    public final boolean weakCompareAndSet(V expected, V update) { return compareAndSet(expected, update); }
    public final synchronized void set(V update) { value = update; }

    public final synchronized V getAndSet(V update) {
        V old = value;
        value = update;
        return old;
    }

    public final synchronized boolean compareAndSet(V expected, V update) {
        if (value != expected) return false;
        value = update;
        return true;
    }

    /** A function runs outside the lock, and again if another thread got in between. */
    private V retry(UnaryOperator<V> change, boolean wantOld) {
        while (true) {
            V old = value, update = change.apply(old);
            if (compareAndSet(old, update)) return wantOld ? old : update;
        }
    }

    public final V getAndUpdate(UnaryOperator<V> change) { return retry(change, true); }
    public final V updateAndGet(UnaryOperator<V> change) { return retry(change, false); }
    public final V getAndAccumulate(V operand, BinaryOperator<V> combine) { return retry(old -> combine.apply(old, operand), true); }
    public final V accumulateAndGet(V operand, BinaryOperator<V> combine) { return retry(old -> combine.apply(old, operand), false); }

    public final synchronized V compareAndExchange(V expected, V update) { return compareAndSet(expected, update) ? expected : get(); }

    public final V getPlain() { return value; }
    public final V getOpaque() { return value; }
    public final V getAcquire() { return value; }
    public final void setPlain(V update) { set(update); }
    public final void setOpaque(V update) { set(update); }
    public final void setRelease(V update) { set(update); }
    public final boolean weakCompareAndSetPlain(V expected, V update) { return compareAndSet(expected, update); }
    public final boolean weakCompareAndSetVolatile(V expected, V update) { return compareAndSet(expected, update); }

    public final V compareAndExchangeAcquire(V expected, V update) { return compareAndExchange(expected, update); }
    public final boolean weakCompareAndSetAcquire(V expected, V update) { return compareAndSet(expected, update); }
    public final V compareAndExchangeRelease(V expected, V update) { return compareAndExchange(expected, update); }
    public final boolean weakCompareAndSetRelease(V expected, V update) { return compareAndSet(expected, update); }
}
