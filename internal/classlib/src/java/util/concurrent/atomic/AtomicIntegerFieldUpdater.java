package java.util.concurrent.atomic;

import heaptest.FieldUpdater;

public final class AtomicIntegerFieldUpdater<T> {
    private final FieldUpdater field;

    private AtomicIntegerFieldUpdater(FieldUpdater field) { this.field = field; }

    public static <U> AtomicIntegerFieldUpdater<U> newUpdater(Class<U> owner, String name) {
        return new AtomicIntegerFieldUpdater<U>(new FieldUpdater(owner, name, int.class, "Must be integer type"));
    }

    public int get(T target) { return field.<Integer>update(target, null); }
    public void set(T target, int value) { getAndSet(target, value); }
    public int getAndSet(T target, int value) { return field.<Integer>update(target, old -> value); }
    public boolean compareAndSet(T target, int expected, int value) { return field.<Integer>update(target, old -> old == expected ? value : old) == expected; }
    public int getAndAdd(T target, int amount) { return field.<Integer>update(target, old -> old + amount); }
    public int addAndGet(T target, int amount) { return getAndAdd(target, amount) + amount; }
    public int getAndIncrement(T target) { return getAndAdd(target, 1); }
    public int getAndDecrement(T target) { return getAndAdd(target, -1); }
    public int incrementAndGet(T target) { return addAndGet(target, 1); }
    public int decrementAndGet(T target) { return addAndGet(target, -1); }

    public void lazySet(T target, int value) { set(target, value); }

    private int retry(T target, java.util.function.IntUnaryOperator change, boolean wantOld) {
        while (true) {
            int old = get(target), update = change.applyAsInt(old);
            if (compareAndSet(target, old, update)) return wantOld ? old : update;
        }
    }

    public final int getAndUpdate(T target, java.util.function.IntUnaryOperator change) { return retry(target, change, true); }
    public final int updateAndGet(T target, java.util.function.IntUnaryOperator change) { return retry(target, change, false); }
    public final int getAndAccumulate(T target, int operand, java.util.function.IntBinaryOperator combine) { return retry(target, old -> combine.applyAsInt(old, operand), true); }
    public final int accumulateAndGet(T target, int operand, java.util.function.IntBinaryOperator combine) { return retry(target, old -> combine.applyAsInt(old, operand), false); }
    public boolean weakCompareAndSet(T target, int expected, int update) { return compareAndSet(target, expected, update); }
}
