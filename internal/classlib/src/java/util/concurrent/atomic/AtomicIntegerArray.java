package java.util.concurrent.atomic;

import java.io.Serializable;
import java.util.Arrays;
import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;

public class AtomicIntegerArray implements Serializable {
    private final int[] array;

    public AtomicIntegerArray(int length) { array = new int[length]; }
    public AtomicIntegerArray(int[] initial) { array = initial.clone(); }

    public final int length() { return array.length; }
    public String toString() { return Arrays.toString(array); }
    public final int get(int index) { return array[index]; }
    public final void lazySet(int index, int update) { set(index, update); }
    public final boolean weakCompareAndSet(int index, int expected, int update) { return compareAndSet(index, expected, update); }
    public final synchronized void set(int index, int update) { array[index] = update; }

    public final synchronized int getAndSet(int index, int update) {
        int old = array[index];
        array[index] = update;
        return old;
    }

    public final synchronized boolean compareAndSet(int index, int expected, int update) {
        if (array[index] != expected) return false;
        array[index] = update;
        return true;
    }

    public final synchronized int addAndGet(int index, int change) { return array[index] += change; }
    public final synchronized int incrementAndGet(int index) { return ++array[index]; }
    public final synchronized int decrementAndGet(int index) { return --array[index]; }
    public final synchronized int getAndIncrement(int index) { return array[index]++; }
    public final synchronized int getAndDecrement(int index) { return array[index]--; }
    public final int getAndAdd(int index, int change) { return addAndGet(index, change) - change; }

    /** A function runs outside the lock, and again if another thread got in between. */
    private int retry(int index, IntUnaryOperator change, boolean wantOld) {
        while (true) {
            int old = array[index], update = change.applyAsInt(old);
            if (compareAndSet(index, old, update)) return wantOld ? old : update;
        }
    }

    public final int getAndUpdate(int index, IntUnaryOperator change) { return retry(index, change, true); }
    public final int updateAndGet(int index, IntUnaryOperator change) { return retry(index, change, false); }
    public final int getAndAccumulate(int index, int operand, IntBinaryOperator combine) { return retry(index, old -> combine.applyAsInt(old, operand), true); }
    public final int accumulateAndGet(int index, int operand, IntBinaryOperator combine) { return retry(index, old -> combine.applyAsInt(old, operand), false); }

    public final synchronized int compareAndExchange(int index, int expected, int update) { return compareAndSet(index, expected, update) ? expected : get(index); }
    public final int getPlain(int index) { return get(index); }
    public final int getOpaque(int index) { return get(index); }
    public final int getAcquire(int index) { return get(index); }
    public final void setPlain(int index, int update) { set(index, update); }
    public final void setOpaque(int index, int update) { set(index, update); }
    public final void setRelease(int index, int update) { set(index, update); }
    public final boolean weakCompareAndSetPlain(int index, int expected, int update) { return compareAndSet(index, expected, update); }
    public final boolean weakCompareAndSetVolatile(int index, int expected, int update) { return compareAndSet(index, expected, update); }
}
