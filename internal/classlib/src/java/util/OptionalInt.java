package java.util;

import java.util.function.IntConsumer;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import java.util.stream.IntStream;

public final class OptionalInt {
    private static final OptionalInt NONE = new OptionalInt(false, 0);

    private final boolean present;
    private final int value;

    private OptionalInt(boolean present, int value) {
        this.present = present;
        this.value = value;
    }

    public static OptionalInt empty() { return NONE; }
    public static OptionalInt of(int value) { return new OptionalInt(true, value); }

    public boolean isPresent() { return present; }
    public boolean isEmpty() { return !present; }
    public int orElse(int fallback) { return present ? value : fallback; }
    public int orElseGet(IntSupplier fallback) { return present ? value : fallback.getAsInt(); }
    public int orElseThrow() { return getAsInt(); }
    public IntStream stream() { return present ? IntStream.of(value) : IntStream.empty(); }
    public int hashCode() { return Integer.hashCode(value); }
    public String toString() { return present ? "OptionalInt[" + value + "]" : "OptionalInt.empty"; }

    public int getAsInt() {
        if (!present) throw new NoSuchElementException("No value present");
        return value;
    }

    public <X extends Throwable> int orElseThrow(Supplier<? extends X> failure) throws X {
        if (!present) throw failure.get();
        return value;
    }

    public void ifPresent(IntConsumer action) {
        if (present) action.accept(value);
    }

    public void ifPresentOrElse(IntConsumer action, Runnable otherwise) {
        if (present) action.accept(value);
        else otherwise.run();
    }

    public boolean equals(Object other) {
        return other instanceof OptionalInt that && present == that.present && Integer.compare(value, that.value) == 0;
    }
}
