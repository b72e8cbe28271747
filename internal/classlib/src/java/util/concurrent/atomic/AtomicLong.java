package java.util.concurrent.atomic;

import java.io.Serializable;
import java.util.function.LongBinaryOperator;
import java.util.function.LongUnaryOperator;

public class AtomicLong extends Number implements Serializable {
    private volatile long value;

    public AtomicLong() {}
    public AtomicLong(long initial) { value = initial; }

    public String toString() { return String.valueOf(value); }
    public final long get() { return value; }
    public final void lazySet(long update) { set(update); }
    public final boolean weakCompareAndSet(long expected, long update) { return compareAndSet(expected, update); }
    public final synchronized void set(long update) { value = update; }

    public final synchronized long getAndSet(long update) {
        long old = value;
        value = update;
        return old;
    }

    public final synchronized boolean compareAndSet(long expected, long update) {
        if (value != expected) return false;
        value = update;
        return true;
    }

    public final synchronized long addAndGet(long change) { return value += change; }
    public final synchronized long incrementAndGet() { return ++value; }
    public final synchronized long decrementAndGet() { return --value; }
    public final synchronized long getAndIncrement() { return value++; }
    public final synchronized long getAndDecrement() { return value--; }
    public final long getAndAdd(long change) { return addAndGet(change) - change; }

    /** A function runs outside the lock, and again if another thread got in between. */
    private long retry(LongUnaryOperator change, boolean wantOld) {
        while (true) {
            long old = value, update = change.applyAsLong(old);
            if (compareAndSet(old, update)) return wantOld ? old : update;
        }
    }

    public final long getAndUpdate(LongUnaryOperator change) { return retry(change, true); }
    public final long updateAndGet(LongUnaryOperator change) { return retry(change, false); }
    public final long getAndAccumulate(long operand, LongBinaryOperator combine) { return retry(old -> combine.applyAsLong(old, operand), true); }
    public final long accumulateAndGet(long operand, LongBinaryOperator combine) { return retry(old -> combine.applyAsLong(old, operand), false); }

    public int intValue() { return (int) value; }
    public long longValue() { return value; }
    public float floatValue() { return value; }
    public double doubleValue() { return value; }

    public final synchronized long compareAndExchange(long expected, long update) { return compareAndSet(expected, update) ? expected : get(); }

    public final long getPlain() { return value; }
    public final long getOpaque() { return value; }
    public final long getAcquire() { return value; }
    public final void setPlain(long update) { set(update); }
    public final void setOpaque(long update) { set(update); }
    public final void setRelease(long update) { set(update); }
    public final boolean weakCompareAndSetPlain(long expected, long update) { return compareAndSet(expected, update); }
    public final boolean weakCompareAndSetVolatile(long expected, long update) { return compareAndSet(expected, update); }

    public final long compareAndExchangeAcquire(long expected, long update) { return compareAndExchange(expected, update); }
    public final boolean weakCompareAndSetAcquire(long expected, long update) { return compareAndSet(expected, update); }
    public final long compareAndExchangeRelease(long expected, long update) { return compareAndExchange(expected, update); }
    public final boolean weakCompareAndSetRelease(long expected, long update) { return compareAndSet(expected, update); }
}
