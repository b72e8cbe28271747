package java.util.concurrent.atomic;

import java.io.Serializable;
import java.util.Arrays;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;

public class AtomicReferenceArray<V> implements Serializable {
    private final V[] array;

    public AtomicReferenceArray(int length) { array = (V[]) new Object[length]; }
    public AtomicReferenceArray(V[] initial) { array = (V[]) Arrays.copyOf(initial, initial.length, Object[].class); }

    public final int length() { return array.length; }
    public String toString() { return Arrays.toString(array); }
    public final V get(int index) { return array[index]; }
    public final void lazySet(int index, V update) { set(index, update); }
    public final boolean weakCompareAndSet(int index, V expected, V update) { return compareAndSet(index, expected, update); }
    public final synchronized void set(int index, V update) { array[index] = update; }

    public final synchronized V getAndSet(int index, V update) {
        V old = array[index];
        array[index] = update;
        return old;
    }

    public final synchronized boolean compareAndSet(int index, V expected, V update) {
        if (array[index] != expected) return false;
        array[index] = update;
        return true;
    }

    /** A function runs outside the lock, and again if another thread got in between. */
    private V retry(int index, UnaryOperator<V> change, boolean wantOld) {
        while (true) {
            V old = array[index], update = change.apply(old);
            if (compareAndSet(index, old, update)) return wantOld ? old : update;
        }
    }

    public final V getAndUpdate(int index, UnaryOperator<V> change) { return retry(index, change, true); }
    public final V updateAndGet(int index, UnaryOperator<V> change) { return retry(index, change, false); }
    public final V getAndAccumulate(int index, V operand, BinaryOperator<V> combine) { return retry(index, old -> combine.apply(old, operand), true); }
    public final V accumulateAndGet(int index, V operand, BinaryOperator<V> combine) { return retry(index, old -> combine.apply(old, operand), false); }

    public final synchronized V compareAndExchange(int index, V expected, V update) { return compareAndSet(index, expected, update) ? expected : get(index); }
    public final V getPlain(int index) { return get(index); }
    public final V getOpaque(int index) { return get(index); }
    public final V getAcquire(int index) { return get(index); }
    public final void setPlain(int index, V update) { set(index, update); }
    public final void setOpaque(int index, V update) { set(index, update); }
    public final void setRelease(int index, V update) { set(index, update); }
    public final boolean weakCompareAndSetPlain(int index, V expected, V update) { return compareAndSet(index, expected, update); }
    public final boolean weakCompareAndSetVolatile(int index, V expected, V update) { return compareAndSet(index, expected, update); }
}
