package java.util.concurrent.atomic;

import java.io.Serializable;
import java.util.Arrays;
import java.util.function.LongBinaryOperator;
import java.util.function.LongUnaryOperator;

public class AtomicLongArray implements Serializable {
    private final long[] array;

    public AtomicLongArray(int length) { array = new long[length]; }
    public AtomicLongArray(long[] initial) { array = initial.clone(); }

    public final int length() { return array.length; }
    public String toString() { return Arrays.toString(array); }
    public final long get(int index) { return array[index]; }
    public final void lazySet(int index, long update) { set(index, update); }
    public final boolean weakCompareAndSet(int index, long expected, long update) { return compareAndSet(index, expected, update); }
    public final synchronized void set(int index, long update) { array[index] = update; }

    public final synchronized long getAndSet(int index, long update) {
        long old = array[index];
        array[index] = update;
        return old;
    }

    public final synchronized boolean compareAndSet(int index, long expected, long update) {
        if (array[index] != expected) return false;
        array[index] = update;
        return true;
    }

    public final synchronized long addAndGet(int index, long change) { return array[index] += change; }
    public final synchronized long incrementAndGet(int index) { return ++array[index]; }
    public final synchronized long decrementAndGet(int index) { return --array[index]; }
    public final synchronized long getAndIncrement(int index) { return array[index]++; }
    public final synchronized long getAndDecrement(int index) { return array[index]--; }
    public final long getAndAdd(int index, long change) { return addAndGet(index, change) - change; }

    /** A function runs outside the lock, and again if another thread got in between. */
    private long retry(int index, LongUnaryOperator change, boolean wantOld) {
        while (true) {
            long old = array[index], update = change.applyAsLong(old);
            if (compareAndSet(index, old, update)) return wantOld ? old : update;
        }
    }

    public final long getAndUpdate(int index, LongUnaryOperator change) { return retry(index, change, true); }
    public final long updateAndGet(int index, LongUnaryOperator change) { return retry(index, change, false); }
    public final long getAndAccumulate(int index, long operand, LongBinaryOperator combine) { return retry(index, old -> combine.applyAsLong(old, operand), true); }
    public final long accumulateAndGet(int index, long operand, LongBinaryOperator combine) { return retry(index, old -> combine.applyAsLong(old, operand), false); }

    public final synchronized long compareAndExchange(int index, long expected, long update) { return compareAndSet(index, expected, update) ? expected : get(index); }
    public final long getPlain(int index) { return get(index); }
    public final long getOpaque(int index) { return get(index); }
    public final long getAcquire(int index) { return get(index); }
    public final void setPlain(int index, long update) { set(index, update); }
    public final void setOpaque(int index, long update) { set(index, update); }
    public final void setRelease(int index, long update) { set(index, update); }
    public final boolean weakCompareAndSetPlain(int index, long expected, long update) { return compareAndSet(index, expected, update); }
    public final boolean weakCompareAndSetVolatile(int index, long expected, long update) { return compareAndSet(index, expected, update); }
}
