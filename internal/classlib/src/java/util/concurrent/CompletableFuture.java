package java.util.concurrent;

import heaptest.Deadline;
import java.util.Objects;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * A result and a stack of dependents, which the thread that completes it runs, newest first. A dependent stays on the
 * stack of a source that never completes, with all that it refers to. Threads change only at a call or at the turn of
 * a loop, so statements between those need no lock.
 */
public class CompletableFuture<T> implements Future<T>, CompletionStage<T> {
    // What a stage does, and whether it has two sources.
    private static final int APPLY = 0, ACCEPT = 1, RUN = 2, COMPOSE = 3, HANDLE = 4, OBSERVE = 5, RECOVER = 6, RECOMPOSE = 7, RELAY = 8;
    private static final int BOTH = 16, EITHER = 32;

    /** The result of a failure, or with no exception that of null. */
    private static final class AltResult {
        final Throwable ex;

        AltResult(Throwable failure) { ex = failure; }
    }

    public interface AsynchronousCompletionTask {}

    private static final AltResult NIL = new AltResult(null);

    private Object result;
    private Completion stack;

    public CompletableFuture() {}

    private static Throwable failureOf(Object result) { return result instanceof AltResult alternative ? alternative.ex : null; }
    private static Object valueOf(Object result) { return result instanceof AltResult ? null : result; }
    private static CompletionException wrap(Throwable failure) { return failure instanceof CompletionException wrapped ? wrapped : new CompletionException(failure); }

    private boolean set(Object outcome) {
        if (result != null) return false;
        result = outcome == null ? NIL : outcome;
        return true;
    }

    /** Takes on another future's result. */
    private void relay(Object outcome) {
        Throwable failure = failureOf(outcome);
        set(failure == null || failure instanceof CompletionException ? outcome : new AltResult(wrap(failure)));
    }

    private boolean finish(Object outcome) {
        boolean first = set(outcome);
        postComplete();
        return first;
    }

    /** Runs the dependents, and theirs, without recursion: the rest of a nested future's stack moves to this one's. */
    private void postComplete() {
        for (CompletableFuture<?> at = this; at != null; ) {
            Completion top = at.stack;
            if (top == null) {
                at = at == this ? null : this;
            } else if ((at.stack = top.next) != null && at != this) {
                top.next = stack;
                stack = top;
            } else {
                top.next = null;
                CompletableFuture<?> completed = top.tryFire(false);
                at = completed == null ? this : completed;
            }
        }
    }

    /** Returns false if it is too late. */
    private boolean push(Completion dependent) {
        if (result != null) return false;
        dependent.next = stack;
        stack = dependent;
        return true;
    }

    private void cleanStack() {
        for (Completion before = null, at = stack; at != null && result == null; at = at.next) {
            if (at.isLive()) before = at;
            else if (before != null && before.next == at) before.next = at.next;
            else if (stack == at) stack = at.next;
        }
    }

    private abstract static class Completion extends ForkJoinTask<Void> implements Runnable, AsynchronousCompletionTask {
        Completion next;

        /** Returns a future that it has completed, whose dependents the caller is to run. */
        abstract CompletableFuture<?> tryFire(boolean onExecutor);
        abstract boolean isLive();

        final void fire(boolean onExecutor) {
            CompletableFuture<?> completed = tryFire(onExecutor);
            if (completed != null) completed.postComplete();
        }

        public final void run() { fire(true); }
        public final Void getRawResult() { return null; }
        protected final void setRawResult(Void none) {}

        protected final boolean exec() {
            fire(true);
            return false;
        }
    }

    private abstract static class UniCompletion extends Completion {
        Executor executor;
        CompletableFuture<?> dep, src;

        abstract int kind();
        Object function() { return null; }
        CompletableFuture<?> second() { return null; }
        void fill(Object function, CompletableFuture<?> second) {}
        final boolean isLive() { return dep != null; }

        final CompletableFuture<?> tryFire(boolean onExecutor) {
            int kind = kind();
            Object function = function();
            CompletableFuture<?> b = second(), a = src, target = dep;
            Executor chosen = executor;
            if (!onExecutor && (a == null || target == null || !ready(kind, a, b) || !claim())) return null;
            if (chosen != null && !onExecutor && target.result == null && target.hasWork(kind, a, b)) {
                return handOver(chosen);
            }
            src = dep = null;
            executor = null;
            fill(null, null);
            if (target.result == null) target.evaluate(kind, function, a, b);
            if (a.result == null) a.cleanStack();
            if (b != null && b.result == null) b.cleanStack();
            return target.result == null ? null : target; // a composed stage may still wait for its inner future
        }

        /** Both sources of a stage may find it ready; only the first goes on. */
        private boolean claim() {
            if (src == null || executor instanceof Claimed) return false;
            executor = Claimed.MARK;
            return true;
        }

        private CompletableFuture<?> handOver(Executor chosen) {
            CompletableFuture<?> target = dep;
            try {
                chosen.execute(this);
                return null;
            } catch (Throwable refusal) {
                target.set(new AltResult(wrap(refusal)));
                return target;
            }
        }
    }

    private static final class Claimed implements Executor {
        static final Executor MARK = new Claimed();

        public void execute(Runnable task) {}
    }

    private abstract static class UniFunction extends UniCompletion {
        Object fn;

        final Object function() { return fn; }
        void fill(Object function, CompletableFuture<?> second) { fn = function; }
    }

    private abstract static class BiCompletion extends UniCompletion {
        CompletableFuture<?> snd;

        final CompletableFuture<?> second() { return snd; }
        void fill(Object function, CompletableFuture<?> second) { snd = second; }
    }

    private abstract static class BiFunctionCompletion extends BiCompletion {
        Object fn;

        final Object function() { return fn; }

        final void fill(Object function, CompletableFuture<?> second) {
            fn = function;
            snd = second;
        }
    }

    // Heap dumps know the stages by these names.
    private static final class UniApply extends UniFunction { int kind() { return APPLY; } }
    private static final class UniAccept extends UniFunction { int kind() { return ACCEPT; } }
    private static final class UniRun extends UniFunction { int kind() { return RUN; } }
    private static final class UniCompose extends UniFunction { int kind() { return COMPOSE; } }
    private static final class UniHandle extends UniFunction { int kind() { return HANDLE; } }
    private static final class UniWhenComplete extends UniFunction { int kind() { return OBSERVE; } }
    private static final class UniExceptionally extends UniFunction { int kind() { return RECOVER; } }
    private static final class UniComposeExceptionally extends UniFunction { int kind() { return RECOMPOSE; } }
    private static final class UniRelay extends UniCompletion { int kind() { return RELAY; } }
    private static final class BiApply extends BiFunctionCompletion { int kind() { return BOTH | APPLY; } }
    private static final class BiAccept extends BiFunctionCompletion { int kind() { return BOTH | ACCEPT; } }
    private static final class BiRun extends BiFunctionCompletion { int kind() { return BOTH | RUN; } }
    private static final class BiRelay extends BiCompletion { int kind() { return BOTH | RELAY; } }
    private static final class OrApply extends BiFunctionCompletion { int kind() { return EITHER | APPLY; } }
    private static final class OrAccept extends BiFunctionCompletion { int kind() { return EITHER | ACCEPT; } }
    private static final class OrRun extends BiFunctionCompletion { int kind() { return EITHER | RUN; } }
    private static final class OrRelay extends BiCompletion { int kind() { return EITHER | RELAY; } }

    private static UniCompletion completionFor(int kind) {
        return switch (kind) {
            case APPLY -> new UniApply();
            case ACCEPT -> new UniAccept();
            case RUN -> new UniRun();
            case COMPOSE -> new UniCompose();
            case HANDLE -> new UniHandle();
            case OBSERVE -> new UniWhenComplete();
            case RECOVER -> new UniExceptionally();
            case RECOMPOSE -> new UniComposeExceptionally();
            case RELAY -> new UniRelay();
            case BOTH | APPLY -> new BiApply();
            case BOTH | ACCEPT -> new BiAccept();
            case BOTH | RUN -> new BiRun();
            case BOTH | RELAY -> new BiRelay();
            case EITHER | APPLY -> new OrApply();
            case EITHER | ACCEPT -> new OrAccept();
            case EITHER | RUN -> new OrRun();
            default -> new OrRelay();
        };
    }

    /** Stands on the second source's stack for a stage that is on the first's. */
    private static final class CoCompletion extends Completion {
        private final UniCompletion base;

        CoCompletion(UniCompletion base) { this.base = base; }

        CompletableFuture<?> tryFire(boolean onExecutor) { return base.tryFire(false); }
        boolean isLive() { return base.isLive(); }
    }

    private static boolean ready(int kind, CompletableFuture<?> a, CompletableFuture<?> b) {
        return kind >= EITHER ? a.result != null || b.result != null : a.result != null && (b == null || b.result != null);
    }

    /** The result that a stage acts on: a failure if either of two has one. */
    private static Object input(int kind, CompletableFuture<?> a, CompletableFuture<?> b) {
        return a.result == null || (kind & BOTH) != 0 && failureOf(a.result) == null && failureOf(b.result) != null ? b.result : a.result;
    }

    /** A stage that only passes its input on needs no executor. */
    private boolean hasWork(int kind, CompletableFuture<?> a, CompletableFuture<?> b) {
        return kind == HANDLE || kind == OBSERVE || failureOf(input(kind, a, b)) != null == (kind == RECOVER || kind == RECOMPOSE);
    }

    private void evaluate(int kind, Object f, CompletableFuture<?> a, CompletableFuture<?> b) {
        Object in = input(kind, a, b), value = valueOf(in);
        Throwable failure = failureOf(in);
        try {
            switch (hasWork(kind, a, b) ? kind & ~EITHER : RELAY) {
                case APPLY -> set(((Function<Object, ?>) f).apply(value));
                case BOTH | APPLY -> set(((BiFunction<Object, Object, ?>) f).apply(value, valueOf(b.result)));
                case ACCEPT -> ((Consumer<Object>) f).accept(value);
                case BOTH | ACCEPT -> ((BiConsumer<Object, Object>) f).accept(value, valueOf(b.result));
                case RUN, BOTH | RUN -> ((Runnable) f).run();
                case HANDLE -> set(((BiFunction<Object, Throwable, ?>) f).apply(value, failure));
                case RECOVER -> set(((Function<Object, ?>) f).apply(failure));
                case RELAY -> relay(in);
                case OBSERVE -> {
                    ((BiConsumer<Object, Throwable>) f).accept(value, failure);
                    relay(in);
                }
                case COMPOSE, RECOMPOSE -> {
                    ((Function<Object, CompletionStage<?>>) f).apply(kind == COMPOSE ? value : failure).toCompletableFuture().feed(this, RELAY, null, null, null);
                    return;
                }
                default -> {}
            }
            set(null);
        } catch (Throwable thrown) {
            boolean secondary = kind == OBSERVE && failure != null;
            //#if Library.AnyOfIsFlat
            if (secondary && failure != thrown) failure.addSuppressed(thrown);
            //#endif
            set(new AltResult(wrap(secondary ? failure : thrown)));
        }
    }

    private <U> CompletableFuture<U> feed(CompletableFuture<U> target, int kind, Object function, CompletableFuture<?> other, Executor executor) {
        if (executor == null && ready(kind, this, other)) {
            target.evaluate(kind, function, this, other);
            return target;
        }
        UniCompletion stage = completionFor(kind);
        stage.src = this;
        stage.dep = target;
        stage.executor = executor;
        stage.fill(function, other);
        if (kind < EITHER || other.result == null) {
            boolean pushed = push(stage);
            if (other != null && other.result == null && (pushed || kind < EITHER)) other.push(pushed ? new CoCompletion(stage) : stage);
        }
        stage.fire(false);
        return target;
    }

    private <U> CompletableFuture<U> then(int kind, Object function, CompletableFuture<?> other, Executor executor) {
        return feed(this.<U>newIncompleteFuture(), kind, Objects.requireNonNull(function), other, executor);
    }

    public <U> CompletableFuture<U> thenApply(Function<? super T, ? extends U> f) { return then(APPLY, f, null, null); }
    public <U> CompletableFuture<U> thenApplyAsync(Function<? super T, ? extends U> f) { return then(APPLY, f, null, defaultExecutor()); }
    public <U> CompletableFuture<U> thenApplyAsync(Function<? super T, ? extends U> f, Executor executor) { return then(APPLY, f, null, Objects.requireNonNull(executor)); }
    public CompletableFuture<Void> thenAccept(Consumer<? super T> action) { return then(ACCEPT, action, null, null); }
    public CompletableFuture<Void> thenAcceptAsync(Consumer<? super T> action) { return then(ACCEPT, action, null, defaultExecutor()); }
    public CompletableFuture<Void> thenAcceptAsync(Consumer<? super T> action, Executor executor) { return then(ACCEPT, action, null, Objects.requireNonNull(executor)); }
    public CompletableFuture<Void> thenRun(Runnable action) { return then(RUN, action, null, null); }
    public CompletableFuture<Void> thenRunAsync(Runnable action) { return then(RUN, action, null, defaultExecutor()); }
    public CompletableFuture<Void> thenRunAsync(Runnable action, Executor executor) { return then(RUN, action, null, Objects.requireNonNull(executor)); }
    public <U> CompletableFuture<U> thenCompose(Function<? super T, ? extends CompletionStage<U>> f) { return then(COMPOSE, f, null, null); }
    public <U> CompletableFuture<U> thenComposeAsync(Function<? super T, ? extends CompletionStage<U>> f) { return then(COMPOSE, f, null, defaultExecutor()); }
    public <U> CompletableFuture<U> thenComposeAsync(Function<? super T, ? extends CompletionStage<U>> f, Executor executor) { return then(COMPOSE, f, null, Objects.requireNonNull(executor)); }
    public <U> CompletableFuture<U> handle(BiFunction<? super T, Throwable, ? extends U> f) { return then(HANDLE, f, null, null); }
    public <U> CompletableFuture<U> handleAsync(BiFunction<? super T, Throwable, ? extends U> f) { return then(HANDLE, f, null, defaultExecutor()); }
    public <U> CompletableFuture<U> handleAsync(BiFunction<? super T, Throwable, ? extends U> f, Executor executor) { return then(HANDLE, f, null, Objects.requireNonNull(executor)); }
    public CompletableFuture<T> whenComplete(BiConsumer<? super T, ? super Throwable> action) { return then(OBSERVE, action, null, null); }
    public CompletableFuture<T> whenCompleteAsync(BiConsumer<? super T, ? super Throwable> action) { return then(OBSERVE, action, null, defaultExecutor()); }
    public CompletableFuture<T> whenCompleteAsync(BiConsumer<? super T, ? super Throwable> action, Executor executor) { return then(OBSERVE, action, null, Objects.requireNonNull(executor)); }
    public CompletableFuture<T> exceptionally(Function<Throwable, ? extends T> f) { return then(RECOVER, f, null, null); }
    public CompletableFuture<T> exceptionallyAsync(Function<Throwable, ? extends T> f) { return then(RECOVER, f, null, defaultExecutor()); }
    public CompletableFuture<T> exceptionallyAsync(Function<Throwable, ? extends T> f, Executor executor) { return then(RECOVER, f, null, Objects.requireNonNull(executor)); }
    public CompletableFuture<T> exceptionallyCompose(Function<Throwable, ? extends CompletionStage<T>> f) { return then(RECOMPOSE, f, null, null); }
    public CompletableFuture<T> exceptionallyComposeAsync(Function<Throwable, ? extends CompletionStage<T>> f) { return then(RECOMPOSE, f, null, defaultExecutor()); }
    public CompletableFuture<T> exceptionallyComposeAsync(Function<Throwable, ? extends CompletionStage<T>> f, Executor executor) { return then(RECOMPOSE, f, null, Objects.requireNonNull(executor)); }
    public <U, V> CompletableFuture<V> thenCombine(CompletionStage<? extends U> other, BiFunction<? super T, ? super U, ? extends V> f) { return then(BOTH | APPLY, f, other.toCompletableFuture(), null); }
    public <U, V> CompletableFuture<V> thenCombineAsync(CompletionStage<? extends U> other, BiFunction<? super T, ? super U, ? extends V> f) { return then(BOTH | APPLY, f, other.toCompletableFuture(), defaultExecutor()); }
    public <U, V> CompletableFuture<V> thenCombineAsync(CompletionStage<? extends U> other, BiFunction<? super T, ? super U, ? extends V> f, Executor executor) { return then(BOTH | APPLY, f, other.toCompletableFuture(), Objects.requireNonNull(executor)); }
    public <U> CompletableFuture<Void> thenAcceptBoth(CompletionStage<? extends U> other, BiConsumer<? super T, ? super U> action) { return then(BOTH | ACCEPT, action, other.toCompletableFuture(), null); }
    public <U> CompletableFuture<Void> thenAcceptBothAsync(CompletionStage<? extends U> other, BiConsumer<? super T, ? super U> action) { return then(BOTH | ACCEPT, action, other.toCompletableFuture(), defaultExecutor()); }
    public <U> CompletableFuture<Void> thenAcceptBothAsync(CompletionStage<? extends U> other, BiConsumer<? super T, ? super U> action, Executor executor) { return then(BOTH | ACCEPT, action, other.toCompletableFuture(), Objects.requireNonNull(executor)); }
    public CompletableFuture<Void> runAfterBoth(CompletionStage<?> other, Runnable action) { return then(BOTH | RUN, action, other.toCompletableFuture(), null); }
    public CompletableFuture<Void> runAfterBothAsync(CompletionStage<?> other, Runnable action) { return then(BOTH | RUN, action, other.toCompletableFuture(), defaultExecutor()); }
    public CompletableFuture<Void> runAfterBothAsync(CompletionStage<?> other, Runnable action, Executor executor) { return then(BOTH | RUN, action, other.toCompletableFuture(), Objects.requireNonNull(executor)); }
    public <U> CompletableFuture<U> applyToEither(CompletionStage<? extends T> other, Function<? super T, U> f) { return then(EITHER | APPLY, f, other.toCompletableFuture(), null); }
    public <U> CompletableFuture<U> applyToEitherAsync(CompletionStage<? extends T> other, Function<? super T, U> f) { return then(EITHER | APPLY, f, other.toCompletableFuture(), defaultExecutor()); }
    public <U> CompletableFuture<U> applyToEitherAsync(CompletionStage<? extends T> other, Function<? super T, U> f, Executor executor) { return then(EITHER | APPLY, f, other.toCompletableFuture(), Objects.requireNonNull(executor)); }
    public CompletableFuture<Void> acceptEither(CompletionStage<? extends T> other, Consumer<? super T> action) { return then(EITHER | ACCEPT, action, other.toCompletableFuture(), null); }
    public CompletableFuture<Void> acceptEitherAsync(CompletionStage<? extends T> other, Consumer<? super T> action) { return then(EITHER | ACCEPT, action, other.toCompletableFuture(), defaultExecutor()); }
    public CompletableFuture<Void> acceptEitherAsync(CompletionStage<? extends T> other, Consumer<? super T> action, Executor executor) { return then(EITHER | ACCEPT, action, other.toCompletableFuture(), Objects.requireNonNull(executor)); }
    public CompletableFuture<Void> runAfterEither(CompletionStage<?> other, Runnable action) { return then(EITHER | RUN, action, other.toCompletableFuture(), null); }
    public CompletableFuture<Void> runAfterEitherAsync(CompletionStage<?> other, Runnable action) { return then(EITHER | RUN, action, other.toCompletableFuture(), defaultExecutor()); }
    public CompletableFuture<Void> runAfterEitherAsync(CompletionStage<?> other, Runnable action, Executor executor) { return then(EITHER | RUN, action, other.toCompletableFuture(), Objects.requireNonNull(executor)); }

    public <U> CompletableFuture<U> newIncompleteFuture() { return new CompletableFuture<U>(); }
    public Executor defaultExecutor() { return Background.EXECUTOR; }
    public CompletableFuture<T> copy() { return feed(this.<T>newIncompleteFuture(), RELAY, null, null, null); }
    public CompletableFuture<T> toCompletableFuture() { return this; }

    /** Joins the futures by pairs, as a balanced tree. */
    private static <U> CompletableFuture<U> tree(int kind, CompletableFuture<?>[] all, int from, int last) {
        int middle = from + last >>> 1;
        CompletableFuture<?> a = from == middle ? all[from] : tree(kind, all, from, middle);
        CompletableFuture<?> b = from == last ? a : middle + 1 == last ? all[last] : tree(kind, all, middle + 1, last);
        return a.feed(new CompletableFuture<U>(), kind, null, Objects.requireNonNull(b), null);
    }

    public static CompletableFuture<Void> allOf(CompletableFuture<?>... futures) {
        return futures.length == 0 ? CompletableFuture.<Void>completedFuture(null) : CompletableFuture.<Void>tree(BOTH | RELAY, futures, 0, futures.length - 1);
    }

    //#if Library.AnyOfIsFlat
    private static final class AnyOf extends Completion {
        CompletableFuture<?> dep, src;
        CompletableFuture<?>[] srcs;

        boolean isLive() { return dep != null && dep.result == null; }

        CompletableFuture<?> tryFire(boolean onExecutor) {
            if (!isLive()) return null;
            dep.relay(src.result);
            for (CompletableFuture<?> loser : srcs) loser.cleanStack();
            return dep;
        }
    }

    public static CompletableFuture<Object> anyOf(CompletableFuture<?>... futures) {
        if (futures.length == 1) return (CompletableFuture<Object>) futures[0].copy();
        for (CompletableFuture<?> future : futures) if (future.result != null) return (CompletableFuture<Object>) future.copy();
        CompletableFuture<?>[] all = futures.clone();
        CompletableFuture<Object> any = new CompletableFuture<Object>();
        for (CompletableFuture<?> future : all) {
            AnyOf racer = new AnyOf();
            racer.dep = any;
            racer.src = future;
            racer.srcs = all;
            if (any.result == null && !future.push(racer)) racer.fire(false);
        }
        return any;
    }
    //#else
    public static CompletableFuture<Object> anyOf(CompletableFuture<?>... futures) {
        return futures.length == 0 ? new CompletableFuture<Object>() : CompletableFuture.<Object>tree(EITHER | RELAY, futures, 0, futures.length - 1);
    }
    //#endif

    private static final class AsyncSupply extends ForkJoinTask<Void> implements Runnable, AsynchronousCompletionTask {
        private CompletableFuture<?> dep;
        /** A Supplier or a Runnable. */
        private Object fn;
        private boolean supplies;

        static <U> CompletableFuture<U> start(CompletableFuture<U> target, Object work, boolean supplies, Executor executor) {
            AsyncSupply task = new AsyncSupply();
            task.dep = target;
            task.fn = Objects.requireNonNull(work);
            task.supplies = supplies;
            executor.execute(task);
            return target;
        }

        public Void getRawResult() { return null; }
        protected void setRawResult(Void none) {}

        protected boolean exec() {
            run();
            return false;
        }

        public void run() {
            CompletableFuture<?> target = dep;
            Object work = fn;
            fn = dep = null;
            if (target == null) return;
            try {
                if (target.result == null && supplies) target.set(((Supplier<?>) work).get());
                else if (target.result == null) ((Runnable) work).run();
            } catch (Throwable failure) {
                target.set(new AltResult(wrap(failure)));
            }
            target.finish(null);
        }
    }

    public static <U> CompletableFuture<U> supplyAsync(Supplier<U> work) { return CompletableFuture.<U>supplyAsync(work, Background.EXECUTOR); }
    public static <U> CompletableFuture<U> supplyAsync(Supplier<U> work, Executor executor) { return AsyncSupply.start(new CompletableFuture<U>(), work, true, executor); }
    public static CompletableFuture<Void> runAsync(Runnable work) { return runAsync(work, Background.EXECUTOR); }
    public static CompletableFuture<Void> runAsync(Runnable work, Executor executor) { return AsyncSupply.start(new CompletableFuture<Void>(), work, false, executor); }
    public CompletableFuture<T> completeAsync(Supplier<? extends T> work) { return completeAsync(work, defaultExecutor()); }
    public CompletableFuture<T> completeAsync(Supplier<? extends T> work, Executor executor) { return AsyncSupply.start(this, work, true, executor); }

    private static <U> CompletableFuture<U> ended(Object outcome) {
        CompletableFuture<U> future = new CompletableFuture<U>();
        future.set(outcome);
        return future;
    }

    public static <U> CompletableFuture<U> completedFuture(U value) { return ended(value); }
    public static <U> CompletableFuture<U> failedFuture(Throwable failure) { return ended(new AltResult(Objects.requireNonNull(failure))); }
    public static <U> CompletionStage<U> completedStage(U value) { return CompletableFuture.<U>completedFuture(value); }
    public static <U> CompletionStage<U> failedStage(Throwable failure) { return CompletableFuture.<U>failedFuture(failure); }

    public boolean complete(T value) { return finish(value); }
    public boolean completeExceptionally(Throwable failure) { return finish(new AltResult(Objects.requireNonNull(failure))); }
    public boolean cancel(boolean mayInterrupt) { return result == null && finish(new AltResult(new CancellationException())) || isCancelled(); }
    public boolean isDone() { return result != null; }
    public boolean isCancelled() { return failureOf(result) instanceof CancellationException; }
    public boolean isCompletedExceptionally() { return failureOf(result) != null; }
    public T getNow(T fallback) {
        if (isCancelled()) throw cancellation("getNow");
        return result == null ? fallback : join();
    }

    public void obtrudeValue(T value) { finish(result = value == null ? NIL : value); }
    public void obtrudeException(Throwable failure) { finish(result = new AltResult(Objects.requireNonNull(failure))); }

    /** A thread that waits for the result. */
    private static final class Signaller extends Completion implements ForkJoinPool.ManagedBlocker {
        private Thread thread = Thread.currentThread();
        long deadline;
        boolean interruptible, interrupted;

        boolean isLive() { return thread != null; }
        public boolean isReleasable() { return (interrupted |= Thread.interrupted()) && interruptible || thread == null; }
        public boolean block() { return !Deadline.park(this, deadline); }

        CompletableFuture<?> tryFire(boolean onExecutor) {
            Thread waiting = thread;
            thread = null;
            LockSupport.unpark(waiting);
            return null;
        }
    }

    /** The interrupt status is kept. */
    private void await(boolean interruptible, long deadline) {
        Signaller waiter = new Signaller();
        waiter.interruptible = interruptible;
        waiter.deadline = deadline;
        if (!push(waiter)) return;
        try {
            if (ForkJoinTask.inForkJoinPool()) ForkJoinPool.managedBlock(waiter);
            else while (!waiter.isReleasable() && !waiter.block()) continue;
        } catch (InterruptedException e) {
            waiter.interrupted = true;
        }
        waiter.thread = null;
        if (waiter.interrupted) Thread.currentThread().interrupt();
        if (result == null) cleanStack();
        else postComplete();
    }

    public T join() {
        if (result == null) await(false, Deadline.NEVER);
        Throwable failure = failureOf(result);
        if (failure != null) throw isCancelled() ? cancellation("join") : wrap(failure);
        return (T) valueOf(result);
    }

    private CancellationException cancellation(String call) {
        //#if Library.FuturesSayMore
        return (CancellationException) new CancellationException(call).initCause(failureOf(result));
        //#else
        return (CancellationException) failureOf(result);
        //#endif
    }

    public T get() throws InterruptedException, ExecutionException {
        if (result == null) await(true, Deadline.NEVER);
        if (result == null) Deadline.checkInterrupt();
        Throwable failure = failureOf(result);
        if (failure == null) return join();
        if (isCancelled()) throw cancellation("get");
        throw new ExecutionException(failure instanceof CompletionException && failure.getCause() != null ? failure.getCause() : failure);
    }

    public T get(long timeout, TimeUnit unit) throws InterruptedException, ExecutionException, TimeoutException {
        if (result == null) await(true, Deadline.after(timeout, unit));
        if (result != null) return get();
        Deadline.checkInterrupt();
        throw new TimeoutException();
    }

    public int getNumberOfDependents() {
        int count = 0;
        for (Completion dependent = stack; dependent != null; dependent = dependent.next) count++;
        return count;
    }

    public String toString() {
        int dependents = getNumberOfDependents();
        if (result == null) return super.toString() + (dependents == 0 ? "[Not completed]" : "[Not completed, " + dependents + " dependents]");
        //#if Library.FuturesSayMore
        return super.toString() + (isCompletedExceptionally() ? "[Completed exceptionally: " + failureOf(result).getClass().getName() + "]" : "[Completed normally]");
        //#elif Library.FutureShowsState
        return super.toString() + (isCompletedExceptionally() ? "[Completed exceptionally: " + failureOf(result) + "]" : "[Completed normally]");
        //#else
        return super.toString() + (isCompletedExceptionally() ? "[Completed exceptionally]" : "[Completed normally]");
        //#endif
    }

    public CompletableFuture<T> orTimeout(long timeout, TimeUnit unit) { return unlessDone(() -> completeExceptionally(new TimeoutException()), timeout, unit); }
    public CompletableFuture<T> completeOnTimeout(T value, long timeout, TimeUnit unit) { return unlessDone(() -> complete(value), timeout, unit); }
    public static Executor delayedExecutor(long delay, TimeUnit unit) { return delayedExecutor(delay, unit, Background.EXECUTOR); }
    public static Executor delayedExecutor(long delay, TimeUnit unit, Executor executor) { return task -> Delayer.CLOCK.schedule(() -> executor.execute(task), delay, unit); }

    private CompletableFuture<T> unlessDone(Runnable action, long timeout, TimeUnit unit) {
        if (result != null) return this;
        Future<?> alarm = Delayer.CLOCK.schedule(action, timeout, unit);
        //#if Library.FailureCancelsTimeout
        whenComplete((value, failure) -> alarm.cancel(false));
        //#else
        whenComplete((value, failure) -> { if (failure == null) alarm.cancel(false); });
        //#endif
        return this;
    }

    /** The common pool is not used if it has just one thread. */
    static final class Background {
        static final Executor EXECUTOR = ForkJoinPool.getCommonPoolParallelism() > 1 ? ForkJoinPool.commonPool() : (Executor) task -> new Thread(task).start();
    }

    private static final class Delayer {
        static final ScheduledThreadPoolExecutor CLOCK = new ScheduledThreadPoolExecutor(1, task -> {
            Thread thread = new Thread(task, "CompletableFutureDelayScheduler");
            thread.setDaemon(true);
            return thread;
        });

        static { CLOCK.setRemoveOnCancelPolicy(true); }
    }
}
