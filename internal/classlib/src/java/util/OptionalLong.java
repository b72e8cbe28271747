package java.util;

import java.util.function.LongConsumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.stream.LongStream;

public final class OptionalLong {
    private static final OptionalLong NONE = new OptionalLong(false, 0);

    private final boolean present;
    private final long value;

    private OptionalLong(boolean present, long value) {
        this.present = present;
        this.value = value;
    }

    public static OptionalLong empty() { return NONE; }
    public static OptionalLong of(long value) { return new OptionalLong(true, value); }

    public boolean isPresent() { return present; }
    public boolean isEmpty() { return !present; }
    public long orElse(long fallback) { return present ? value : fallback; }
    public long orElseGet(LongSupplier fallback) { return present ? value : fallback.getAsLong(); }
    public long orElseThrow() { return getAsLong(); }
    public LongStream stream() { return present ? LongStream.of(value) : LongStream.empty(); }
    public int hashCode() { return Long.hashCode(value); }
    public String toString() { return present ? "OptionalLong[" + value + "]" : "OptionalLong.empty"; }

    public long getAsLong() {
        if (!present) throw new NoSuchElementException("No value present");
        return value;
    }

    public <X extends Throwable> long orElseThrow(Supplier<? extends X> failure) throws X {
        if (!present) throw failure.get();
        return value;
    }

    public void ifPresent(LongConsumer action) {
        if (present) action.accept(value);
    }

    public void ifPresentOrElse(LongConsumer action, Runnable otherwise) {
        if (present) action.accept(value);
        else otherwise.run();
    }

    public boolean equals(Object other) {
        return other instanceof OptionalLong that && present == that.present && Long.compare(value, that.value) == 0;
    }
}
