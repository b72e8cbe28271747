package java.util;

import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

public final class Optional<T> {
    private static final Optional<Object> NONE = new Optional<Object>(null);

    private final T value;

    private Optional(T value) { this.value = value; }

    public static <T> Optional<T> empty() { return (Optional<T>) NONE; }
    public static <T> Optional<T> of(T value) { return new Optional<T>(Objects.<T>requireNonNull(value)); }
    public static <T> Optional<T> ofNullable(T value) { return value == null ? (Optional<T>) NONE : new Optional<T>(value); }

    public boolean isPresent() { return value != null; }
    public boolean isEmpty() { return value == null; }
    public T orElse(T fallback) { return value != null ? value : fallback; }
    public T orElseGet(Supplier<? extends T> fallback) { return value != null ? value : fallback.get(); }
    public Optional<T> or(Supplier<? extends Optional<? extends T>> fallback) { return value != null ? this : (Optional<T>) fallback.get(); }
    public Optional<T> filter(Predicate<? super T> wanted) { return value != null && wanted.test(value) ? this : (Optional<T>) NONE; }
    public <U> Optional<U> map(Function<? super T, ? extends U> change) { return Optional.<U>ofNullable(value == null ? null : change.apply(value)); }
    public Stream<T> stream() { return Stream.<T>ofNullable(value); }
    public boolean equals(Object other) { return other instanceof Optional<?> that && Objects.equals(value, that.value); }
    public int hashCode() { return Objects.hashCode(value); }
    public String toString() { return value == null ? "Optional.empty" : "Optional[" + value + "]"; }

    public <U> Optional<U> flatMap(Function<? super T, ? extends Optional<? extends U>> change) {
        return value == null ? (Optional<U>) NONE : (Optional<U>) Objects.requireNonNull(change.apply(value));
    }

    public T get() {
        if (value == null) throw new NoSuchElementException("No value present");
        return value;
    }

    public T orElseThrow() { return get(); }

    public <X extends Throwable> T orElseThrow(Supplier<? extends X> failure) throws X {
        if (value == null) throw failure.get();
        return value;
    }

    public void ifPresent(Consumer<? super T> action) {
        if (value != null) action.accept(value);
    }

    public void ifPresentOrElse(Consumer<? super T> action, Runnable otherwise) {
        if (value != null) action.accept(value);
        else otherwise.run();
    }
}
