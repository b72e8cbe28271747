package java.util.concurrent.atomic;

import java.io.Serializable;
import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;

public class AtomicInteger extends Number implements Serializable {
    private volatile int value;

    public AtomicInteger() {}
    public AtomicInteger(int initial) { value = initial; }

    public String toString() { return String.valueOf(value); }
    public final int get() { return value; }
    public final void lazySet(int update) { set(update); }
    public final boolean weakCompareAndSet(int expected, int update) { return compareAndSet(expected, update); }
    public final synchronized void set(int update) { value = update; }

    public final synchronized int getAndSet(int update) {
        int old = value;
        value = update;
        return old;
    }

    public final synchronized boolean compareAndSet(int expected, int update) {
        if (value != expected) return false;
        value = update;
        return true;
    }

    public final synchronized int addAndGet(int change) { return value += change; }
    public final synchronized int incrementAndGet() { return ++value; }
    public final synchronized int decrementAndGet() { return --value; }
    public final synchronized int getAndIncrement() { return value++; }
    public final synchronized int getAndDecrement() { return value--; }
    public final int getAndAdd(int change) { return addAndGet(change) - change; }

    /** A function runs outside the lock, and again if another thread got in between. */
    private int retry(IntUnaryOperator change, boolean wantOld) {
        while (true) {
            int old = value, update = change.applyAsInt(old);
            if (compareAndSet(old, update)) return wantOld ? old : update;
        }
    }

    public final int getAndUpdate(IntUnaryOperator change) { return retry(change, true); }
    public final int updateAndGet(IntUnaryOperator change) { return retry(change, false); }
    public final int getAndAccumulate(int operand, IntBinaryOperator combine) { return retry(old -> combine.applyAsInt(old, operand), true); }
    public final int accumulateAndGet(int operand, IntBinaryOperator combine) { return retry(old -> combine.applyAsInt(old, operand), false); }

    public int intValue() { return value; }
    public long longValue() { return value; }
    public float floatValue() { return value; }
    public double doubleValue() { return value; }

    public final synchronized int compareAndExchange(int expected, int update) { return compareAndSet(expected, update) ? expected : get(); }

    public final int getPlain() { return value; }
    public final int getOpaque() { return value; }
    public final int getAcquire() { return value; }
    public final void setPlain(int update) { set(update); }
    public final void setOpaque(int update) { set(update); }
    public final void setRelease(int update) { set(update); }
    public final boolean weakCompareAndSetPlain(int expected, int update) { return compareAndSet(expected, update); }
    public final boolean weakCompareAndSetVolatile(int expected, int update) { return compareAndSet(expected, update); }

    public final int compareAndExchangeAcquire(int expected, int update) { return compareAndExchange(expected, update); }
    public final boolean weakCompareAndSetAcquire(int expected, int update) { return compareAndSet(expected, update); }
    public final int compareAndExchangeRelease(int expected, int update) { return compareAndExchange(expected, update); }
    public final boolean weakCompareAndSetRelease(int expected, int update) { return compareAndSet(expected, update); }
}
