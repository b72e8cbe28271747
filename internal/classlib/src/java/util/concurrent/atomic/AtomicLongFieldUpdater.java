package java.util.concurrent.atomic;

import heaptest.FieldUpdater;

public final class AtomicLongFieldUpdater<T> {
    private final FieldUpdater field;

    private AtomicLongFieldUpdater(FieldUpdater field) { this.field = field; }

    public static <U> AtomicLongFieldUpdater<U> newUpdater(Class<U> owner, String name) {
        return new AtomicLongFieldUpdater<U>(new FieldUpdater(owner, name, long.class, "Must be long type"));
    }

    public long get(T target) { return field.<Long>update(target, null); }
    public void set(T target, long value) { getAndSet(target, value); }
    public long getAndSet(T target, long value) { return field.<Long>update(target, old -> value); }
    public boolean compareAndSet(T target, long expected, long value) { return field.<Long>update(target, old -> old == expected ? value : old) == expected; }
    public long getAndAdd(T target, long amount) { return field.<Long>update(target, old -> old + amount); }
    public long addAndGet(T target, long amount) { return getAndAdd(target, amount) + amount; }
    public long getAndIncrement(T target) { return getAndAdd(target, 1); }
    public long getAndDecrement(T target) { return getAndAdd(target, -1); }
    public long incrementAndGet(T target) { return addAndGet(target, 1); }
    public long decrementAndGet(T target) { return addAndGet(target, -1); }

    public void lazySet(T target, long value) { set(target, value); }

    private long retry(T target, java.util.function.LongUnaryOperator change, boolean wantOld) {
        while (true) {
            long old = get(target), update = change.applyAsLong(old);
            if (compareAndSet(target, old, update)) return wantOld ? old : update;
        }
    }

    public final long getAndUpdate(T target, java.util.function.LongUnaryOperator change) { return retry(target, change, true); }
    public final long updateAndGet(T target, java.util.function.LongUnaryOperator change) { return retry(target, change, false); }
    public final long getAndAccumulate(T target, long operand, java.util.function.LongBinaryOperator combine) { return retry(target, old -> combine.applyAsLong(old, operand), true); }
    public final long accumulateAndGet(T target, long operand, java.util.function.LongBinaryOperator combine) { return retry(target, old -> combine.applyAsLong(old, operand), false); }
    public boolean weakCompareAndSet(T target, long expected, long update) { return compareAndSet(target, expected, update); }
}
