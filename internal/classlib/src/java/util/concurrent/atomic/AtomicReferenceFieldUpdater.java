package java.util.concurrent.atomic;

import heaptest.FieldUpdater;

public final class AtomicReferenceFieldUpdater<T, V> {
    private final FieldUpdater field;

    private AtomicReferenceFieldUpdater(FieldUpdater field) { this.field = field; }

    public static <U, W> AtomicReferenceFieldUpdater<U, W> newUpdater(Class<U> owner, Class<W> type, String name) {
        return new AtomicReferenceFieldUpdater<U, W>(new FieldUpdater(owner, name, type, null));
    }

    public V get(T target) { return field.<V>update(target, null); }
    public void set(T target, V value) { getAndSet(target, value); }
    public V getAndSet(T target, V value) { return field.<V>update(target, old -> value); }
    public boolean compareAndSet(T target, V expected, V value) { return field.<V>update(target, old -> old == expected ? value : old) == expected; }

    public void lazySet(T target, V value) { set(target, value); }

    private V retry(T target, java.util.function.UnaryOperator<V> change, boolean wantOld) {
        while (true) {
            V old = get(target), update = change.apply(old);
            if (compareAndSet(target, old, update)) return wantOld ? old : update;
        }
    }

    public final V getAndUpdate(T target, java.util.function.UnaryOperator<V> change) { return retry(target, change, true); }
    public final V updateAndGet(T target, java.util.function.UnaryOperator<V> change) { return retry(target, change, false); }
    public final V getAndAccumulate(T target, V operand, java.util.function.BinaryOperator<V> combine) { return retry(target, old -> combine.apply(old, operand), true); }
    public final V accumulateAndGet(T target, V operand, java.util.function.BinaryOperator<V> combine) { return retry(target, old -> combine.apply(old, operand), false); }
    public boolean weakCompareAndSet(T target, V expected, V update) { return compareAndSet(target, expected, update); }
}
