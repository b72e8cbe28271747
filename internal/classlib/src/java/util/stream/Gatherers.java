package java.util.stream;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.ImmutableCollections$ListN;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Gatherer.Downstream;
import java.util.stream.Gatherer.Integrator;

public final class Gatherers {
    private Gatherers() {}

    record GathererImpl<T, A, R>(Supplier<A> initializer, Integrator<A, T, R> integrator, BinaryOperator<A> combiner,
            BiConsumer<A, Downstream<? super R>> finisher) implements Gatherer<T, A, R> {}

    /** Fills arrays of one size. The next starts with the last so many elements of the one before. */
    private static final class Window<T> {
        private final int overlap;
        private Object[] window;
        private int at;
        private boolean fresh; // it has elements that no list has had

        Window(int size, int overlap) {
            window = new Object[size];
            this.overlap = overlap;
        }

        boolean add(T element, Downstream<? super List<T>> out) {
            window[at++] = element;
            fresh = at < window.length;
            if (fresh) return true;
            Object[] full = window;
            window = new Object[full.length];
            System.arraycopy(full, full.length - overlap, window, 0, at = overlap);
            return out.push(listOf(full));
        }

        void finish(Downstream<? super List<T>> out) {
            if (fresh && !out.isRejecting()) out.push(listOf(Arrays.copyOf(window, at)));
        }

        private List<T> listOf(Object[] elements) { return ImmutableCollections$ListN.withNulls(elements); }
    }

    private static <T> Gatherer<T, ?, List<T>> windows(int size, int overlap) {
        if (size < 1) throw new IllegalArgumentException("'windowSize' must be greater than zero");
        return Gatherer.<T, Window<T>, List<T>>ofSequential(() -> new Window<T>(size, overlap), Window::add, Window::finish);
    }

    public static <TR> Gatherer<TR, ?, List<TR>> windowFixed(int size) { return windows(size, 0); }
    public static <TR> Gatherer<TR, ?, List<TR>> windowSliding(int size) { return windows(size, size - 1); }

    private static final class State<R> {
        R value;

        State(R value) { this.value = value; }
    }

    public static <T, R> Gatherer<T, ?, R> fold(Supplier<R> initial, BiFunction<? super R, ? super T, ? extends R> folder) {
        Objects.requireNonNull(initial, "'initial' must not be null");
        Objects.requireNonNull(folder, "'folder' must not be null");
        return Gatherer.<T, State<R>, R>ofSequential(() -> new State<R>(initial.get()), (state, element, out) -> {
            state.value = folder.apply(state.value, element);
            return true;
        }, (state, out) -> out.push(state.value));
    }

    public static <T, R> Gatherer<T, ?, R> scan(Supplier<R> initial, BiFunction<? super R, ? super T, ? extends R> scanner) {
        Objects.requireNonNull(initial, "'initial' must not be null");
        Objects.requireNonNull(scanner, "'scanner' must not be null");
        return Gatherer.<T, State<R>, R>ofSequential(() -> new State<R>(initial.get()),
                (state, element, out) -> out.push(state.value = scanner.apply(state.value, element)));
    }

    /** Maps each element on a virtual thread of its own, and hands the results on in the order of the elements. */
    private static final class InFlight<T, R> {
        private record Call<R>(FutureTask<R> result, Thread thread) {}

        private final ArrayDeque<Call<R>> calls = new ArrayDeque<>();
        private final int limit;
        private final Function<? super T, ? extends R> mapper;

        InFlight(int limit, Function<? super T, ? extends R> mapper) {
            this.limit = limit;
            this.mapper = mapper;
        }

        boolean add(T element, Downstream<? super R> out) {
            FutureTask<R> result = new FutureTask<R>(() -> mapper.apply(element));
            calls.addLast(new Call<R>(result, Thread.startVirtualThread(result)));
            return deliver(limit - 1, out);
        }

        void finish(Downstream<? super R> out) { deliver(0, out); }

        /** Pushes what is ready, and waits until only so many calls are left. A failure or a refusal ends them all. */
        private boolean deliver(int left, Downstream<? super R> out) {
            boolean wanted = false;
            try {
                while (!out.isRejecting() && !calls.isEmpty() && (calls.size() > left || calls.getFirst().result.isDone())) {
                    if (!out.push(outcome(calls.removeFirst()))) return false;
                }
                return wanted = !out.isRejecting();
            } finally {
                if (!wanted) abandon();
            }
        }

        private R outcome(Call<R> call) {
            await(call.thread);
            if (call.result.state() == Future.State.SUCCESS) return call.result.resultNow();
            Throwable failure = call.result.exceptionNow();
            throw failure instanceof RuntimeException unchecked ? unchecked : new RuntimeException(failure);
        }

        private void abandon() {
            for (Call<R> call : calls) call.result.cancel(true);
            while (!calls.isEmpty()) await(calls.removeFirst().thread);
        }

        /** An interrupt does not end the wait, and is kept for the caller. */
        private static void await(Thread thread) {
            boolean interrupted = false;
            while (thread.isAlive()) {
                try {
                    thread.join();
                } catch (InterruptedException e) {
                    interrupted = true;
                }
            }
            if (interrupted) Thread.currentThread().interrupt();
        }
    }

    public static <T, R> Gatherer<T, ?, R> mapConcurrent(int maxConcurrency, Function<? super T, ? extends R> mapper) {
        if (maxConcurrency < 1) throw new IllegalArgumentException("'maxConcurrency' must be greater than 0");
        Objects.requireNonNull(mapper, "'mapper' must not be null");
        return Gatherer.<T, InFlight<T, R>, R>ofSequential(() -> new InFlight<T, R>(maxConcurrency, mapper), InFlight::add, InFlight::finish);
    }
}
