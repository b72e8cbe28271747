package java.util.concurrent.atomic;

import java.io.Serializable;
import java.util.Arrays;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;

public class AtomicReferenceArray<V> implements Serializable {
    private final V[] values;

    public AtomicReferenceArray(int length) { values = (V[]) new Object[length]; }
    public AtomicReferenceArray(V[] initial) { values = initial.clone(); }

    public final int length() { return values.length; }
    public String toString() { return Arrays.toString(values); }
    public final V get(int index) { return values[index]; }
    public final void lazySet(int index, V update) { set(index, update); }
    public final boolean weakCompareAndSet(int index, V expected, V update) { return compareAndSet(index, expected, update); }
    public final synchronized void set(int index, V update) { values[index] = update; }

    public final synchronized V getAndSet(int index, V update) {
        V old = values[index];
        values[index] = update;
        return old;
    }

    public final synchronized boolean compareAndSet(int index, V expected, V update) {
        if (values[index] != expected) return false;
        values[index] = update;
        return true;
    }

    /** A function runs outside the lock, and again if another thread got in between. */
    private V retry(int index, UnaryOperator<V> change, boolean wantOld) {
        while (true) {
            V old = values[index], update = change.apply(old);
            if (compareAndSet(index, old, update)) return wantOld ? old : update;
        }
    }

    public final V getAndUpdate(int index, UnaryOperator<V> change) { return retry(index, change, true); }
    public final V updateAndGet(int index, UnaryOperator<V> change) { return retry(index, change, false); }
    public final V getAndAccumulate(int index, V operand, BinaryOperator<V> combine) { return retry(index, old -> combine.apply(old, operand), true); }
    public final V accumulateAndGet(int index, V operand, BinaryOperator<V> combine) { return retry(index, old -> combine.apply(old, operand), false); }
}
