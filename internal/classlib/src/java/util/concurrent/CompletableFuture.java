package java.util.concurrent;

import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/** A future with a stack of actions, which the thread that completes it runs, newest first. */
public class CompletableFuture<T> extends Outcome<T> implements Future<T>, CompletionStage<T> {
    private static final class Dependent {
        Runnable action;
        Dependent older;
    }

    /** What a stage does with its source's value, or failure; a null executor stands for the completing thread. */
    private interface Step<T, U> {
        void run(T value, Throwable failure, CompletableFuture<U> next) throws Throwable;
    }

    private static Executor background;
    private static ScheduledExecutorService clock;

    private Dependent newest;

    public CompletableFuture() {}

    /** The common pool has one thread less than the host has processors, and is not used if that makes one. */
    static synchronized Executor background() {
        if (background != null) return background;
        int threads = Runtime.getRuntime().availableProcessors() - 1;
        if (threads > 1) background = Executors.newFixedThreadPool(threads, new Executors.NumberedThreads("ForkJoinPool.commonPool-worker-", true));
        else background = task -> new Thread(task).start();
        return background;
    }

    private static synchronized ScheduledExecutorService clock() {
        if (clock == null) clock = new ScheduledThreadPoolExecutor(1, task -> {
            Thread thread = new Thread(task, "CompletableFutureDelayScheduler");
            thread.setDaemon(true);
            return thread;
        });
        return clock;
    }

    final void settled() {
        for (; newest != null; newest = newest.older) newest.action.run();
    }

    private void whenSettled(Runnable action) {
        synchronized (this) {
            if (fate == PENDING) {
                Dependent dependent = new Dependent();
                dependent.action = action;
                dependent.older = newest;
                newest = dependent;
                return;
            }
        }
        action.run();
    }

    private static CompletionException wrap(Throwable failure) {
        return failure instanceof CompletionException ? (CompletionException) failure : new CompletionException(failure);
    }

    final Throwable failure() {
        Throwable failure = (Throwable) content;
        return failure instanceof CompletionException && failure.getCause() != null ? failure.getCause() : failure;
    }

    private <U> CompletableFuture<U> stage(Executor executor, Step<T, U> step) {
        CompletableFuture<U> next = new CompletableFuture<U>();
        Runnable action = () -> {
            try {
                if (!next.isDone()) step.run(fate == SUCCEEDED ? (T) content : null, fate == SUCCEEDED ? null : (Throwable) content, next);
            } catch (Throwable failure) {
                next.settle(FAILED, wrap(failure));
            }
        };
        if (executor == null) whenSettled(action);
        else whenSettled(() -> executor.execute(action));
        return next;
    }

    private <U> CompletableFuture<U> apply(Executor executor, Function<? super T, ? extends U> f) {
        return this.<U>stage(executor, (value, failure, next) -> {
            if (failure != null) throw failure;
            next.complete(f.apply(value));
        });
    }

    private CompletableFuture<Void> accept(Executor executor, Consumer<? super T> action) {
        return this.<Void>apply(executor, value -> {
            action.accept(value);
            return null;
        });
    }

    private <U> CompletableFuture<U> compose(Executor executor, Function<? super T, ? extends CompletionStage<U>> f) {
        return this.<U>stage(executor, (value, failure, next) -> {
            if (failure != null) throw failure;
            next.follow(f.apply(value).toCompletableFuture());
        });
    }

    private <U> CompletableFuture<U> recover(Executor executor, BiFunction<? super T, Throwable, ? extends U> f) {
        return this.<U>stage(executor, (value, failure, next) -> next.complete(f.apply(value, failure)));
    }

    private CompletableFuture<T> observe(Executor executor, BiConsumer<? super T, ? super Throwable> action) {
        return this.<T>stage(executor, (value, failure, next) -> {
            action.accept(value, failure);
            next.follow(this);
        });
    }

    private <U, V> CompletableFuture<V> combine(Executor executor, CompletionStage<? extends U> other, BiFunction<? super T, ? super U, ? extends V> f) {
        CompletableFuture<? extends U> second = other.toCompletableFuture();
        return allOf(this, second).<V>apply(executor, both -> f.apply(join(), second.join()));
    }

    /** Ends as another future does, unless something ends this one first. */
    private void follow(CompletableFuture<?> source) {
        source.whenSettled(() -> {
            if (source.fate == SUCCEEDED) settle(SUCCEEDED, source.content);
            else settle(FAILED, wrap((Throwable) source.content));
        });
    }

    public static <U> CompletableFuture<U> completedFuture(U value) {
        CompletableFuture<U> future = new CompletableFuture<U>();
        future.complete(value);
        return future;
    }

    public static <U> CompletableFuture<U> failedFuture(Throwable failure) {
        CompletableFuture<U> future = new CompletableFuture<U>();
        future.completeExceptionally(failure);
        return future;
    }

    public static CompletableFuture<Void> allOf(CompletableFuture<?>... futures) {
        CompletableFuture<Void> all = new CompletableFuture<Void>();
        AtomicInteger left = new AtomicInteger(futures.length + 1);
        Runnable arrive = () -> {
            if (left.decrementAndGet() > 0) return;
            for (CompletableFuture<?> future : futures) if (future.fate != SUCCEEDED) all.follow(future);
            all.complete(null);
        };
        for (CompletableFuture<?> future : futures) future.whenSettled(arrive);
        arrive.run();
        return all;
    }

    public static CompletableFuture<Object> anyOf(CompletableFuture<?>... futures) {
        CompletableFuture<Object> any = new CompletableFuture<Object>();
        for (CompletableFuture<?> future : futures) any.follow(future);
        return any;
    }

    private CompletableFuture<T> either(CompletionStage<? extends T> other) {
        return (CompletableFuture<T>) anyOf(this, other.toCompletableFuture());
    }

    public static <U> CompletableFuture<U> supplyAsync(Supplier<U> work) { return CompletableFuture.<U>supplyAsync(work, background()); }
    public static <U> CompletableFuture<U> supplyAsync(Supplier<U> work, Executor executor) { return CompletableFuture.<Object>completedFuture(null).<U>apply(executor, none -> work.get()); }
    public static CompletableFuture<Void> runAsync(Runnable work) { return runAsync(work, background()); }
    public static CompletableFuture<Void> runAsync(Runnable work, Executor executor) { return CompletableFuture.<Object>completedFuture(null).thenRunAsync(work, executor); }

    public <U> CompletableFuture<U> thenApply(Function<? super T, ? extends U> f) { return this.<U>apply(null, f); }
    public <U> CompletableFuture<U> thenApplyAsync(Function<? super T, ? extends U> f) { return this.<U>apply(background(), f); }
    public <U> CompletableFuture<U> thenApplyAsync(Function<? super T, ? extends U> f, Executor executor) { return this.<U>apply(executor, f); }
    public CompletableFuture<Void> thenAccept(Consumer<? super T> action) { return accept(null, action); }
    public CompletableFuture<Void> thenAcceptAsync(Consumer<? super T> action) { return accept(background(), action); }
    public CompletableFuture<Void> thenAcceptAsync(Consumer<? super T> action, Executor executor) { return accept(executor, action); }
    public CompletableFuture<Void> thenRun(Runnable action) { return accept(null, value -> action.run()); }
    public CompletableFuture<Void> thenRunAsync(Runnable action) { return thenRunAsync(action, background()); }
    public CompletableFuture<Void> thenRunAsync(Runnable action, Executor executor) { return accept(executor, value -> action.run()); }
    public <U> CompletableFuture<U> thenCompose(Function<? super T, ? extends CompletionStage<U>> f) { return this.<U>compose(null, f); }
    public <U> CompletableFuture<U> thenComposeAsync(Function<? super T, ? extends CompletionStage<U>> f) { return this.<U>compose(background(), f); }
    public <U> CompletableFuture<U> handle(BiFunction<? super T, Throwable, ? extends U> f) { return this.<U>recover(null, f); }
    public <U> CompletableFuture<U> handleAsync(BiFunction<? super T, Throwable, ? extends U> f) { return this.<U>recover(background(), f); }
    public CompletableFuture<T> exceptionally(Function<Throwable, ? extends T> f) { return this.<T>recover(null, (value, failure) -> failure == null ? value : f.apply(failure)); }
    public CompletableFuture<T> whenComplete(BiConsumer<? super T, ? super Throwable> action) { return observe(null, action); }
    public CompletableFuture<T> whenCompleteAsync(BiConsumer<? super T, ? super Throwable> action) { return observe(background(), action); }
    public <U, V> CompletableFuture<V> thenCombine(CompletionStage<? extends U> other, BiFunction<? super T, ? super U, ? extends V> f) { return this.<U, V>combine(null, other, f); }
    public <U, V> CompletableFuture<V> thenCombineAsync(CompletionStage<? extends U> other, BiFunction<? super T, ? super U, ? extends V> f) { return this.<U, V>combine(background(), other, f); }
    public CompletableFuture<Void> runAfterBoth(CompletionStage<?> other, Runnable action) { return allOf(this, other.toCompletableFuture()).thenRun(action); }
    public <U> CompletableFuture<U> applyToEither(CompletionStage<? extends T> other, Function<? super T, U> f) { return either(other).<U>thenApply(f); }
    public CompletableFuture<Void> acceptEither(CompletionStage<? extends T> other, Consumer<? super T> action) { return either(other).thenAccept(action); }
    public CompletableFuture<T> orTimeout(long timeout, TimeUnit unit) { return unlessDone(() -> completeExceptionally(new TimeoutException()), timeout, unit); }
    public CompletableFuture<T> completeOnTimeout(T value, long timeout, TimeUnit unit) { return unlessDone(() -> complete(value), timeout, unit); }

    public <U> CompletableFuture<Void> thenAcceptBoth(CompletionStage<? extends U> other, BiConsumer<? super T, ? super U> action) {
        return runAfterBoth(other, () -> action.accept(join(), other.toCompletableFuture().join()));
    }

    private CompletableFuture<T> unlessDone(Runnable action, long timeout, TimeUnit unit) {
        Future<?> alarm = clock().schedule(action, timeout, unit);
        whenSettled(() -> alarm.cancel(false));
        return this;
    }

    public static Executor delayedExecutor(long delay, TimeUnit unit) { return delayedExecutor(delay, unit, background()); }

    public CompletableFuture<Void> runAfterEither(CompletionStage<?> other, Runnable action) { return anyOf(this, other.toCompletableFuture()).thenRun(action); }
    public <U> CompletableFuture<U> thenComposeAsync(Function<? super T, ? extends CompletionStage<U>> f, Executor executor) { return this.<U>compose(executor, f); }
    public <U> CompletableFuture<U> handleAsync(BiFunction<? super T, Throwable, ? extends U> f, Executor executor) { return this.<U>recover(executor, f); }
    public CompletableFuture<T> whenCompleteAsync(BiConsumer<? super T, ? super Throwable> action, Executor executor) { return observe(executor, action); }

    public boolean complete(T value) { return settle(SUCCEEDED, value); }
    public boolean completeExceptionally(Throwable failure) { return settle(FAILED, Objects.requireNonNull(failure)); }
    public boolean cancel(boolean mayInterrupt) { return settle(CANCELLED, new CancellationException()) || isCancelled(); }
    public boolean isCompletedExceptionally() { return fate > SUCCEEDED; }
    public T getNow(T fallback) { return isDone() ? join() : fallback; }
    public CompletableFuture<T> toCompletableFuture() { return this; }

    public T join() {
        awaitUninterruptibly();
        if (fate == CANCELLED) throw (CancellationException) content;
        if (fate == FAILED) throw wrap((Throwable) content);
        return (T) content;
    }

    public <U, V> CompletableFuture<V> thenCombineAsync(CompletionStage<? extends U> other, BiFunction<? super T, ? super U, ? extends V> f, Executor executor) {
        return this.<U, V>combine(executor, other, f);
    }

    public CompletableFuture<T> exceptionallyCompose(Function<Throwable, ? extends CompletionStage<T>> f) {
        return this.<CompletionStage<T>>handle((value, failure) -> failure == null ? this : f.apply(failure)).<T>thenCompose(stage -> stage);
    }

    public static <U> CompletionStage<U> completedStage(U value) { return CompletableFuture.<U>completedFuture(value); }

    public CompletableFuture<T> exceptionallyAsync(Function<Throwable, ? extends T> f) { return exceptionallyAsync(f, background()); }

    public <U> CompletableFuture<U> applyToEitherAsync(CompletionStage<? extends T> other, Function<? super T, U> f) { return either(other).<U>thenApplyAsync(f); }
    public <U> CompletableFuture<U> applyToEitherAsync(CompletionStage<? extends T> other, Function<? super T, U> f, Executor executor) { return either(other).<U>thenApplyAsync(f, executor); }
    public CompletableFuture<Void> acceptEitherAsync(CompletionStage<? extends T> other, Consumer<? super T> action) { return either(other).thenAcceptAsync(action); }
    public CompletableFuture<Void> acceptEitherAsync(CompletionStage<? extends T> other, Consumer<? super T> action, Executor executor) { return either(other).thenAcceptAsync(action, executor); }
    public CompletableFuture<Void> runAfterBothAsync(CompletionStage<?> other, Runnable action) { return runAfterBothAsync(other, action, background()); }
    public CompletableFuture<Void> runAfterBothAsync(CompletionStage<?> other, Runnable action, Executor executor) { return allOf(this, other.toCompletableFuture()).thenRunAsync(action, executor); }
    public CompletableFuture<T> copy() { return this.<T>apply(null, value -> value); }
    public CompletableFuture<T> completeAsync(Supplier<? extends T> work) { return completeAsync(work, background()); }
    public static <U> CompletionStage<U> failedStage(Throwable failure) { return CompletableFuture.<U>failedFuture(failure); }
    public static Executor delayedExecutor(long delay, TimeUnit unit, Executor executor) { return task -> clock().schedule(() -> executor.execute(task), delay, unit); }

    public CompletableFuture<T> completeAsync(Supplier<? extends T> work, Executor executor) {
        follow(CompletableFuture.<T>supplyAsync(work::get, executor));
        return this;
    }

    public CompletableFuture<T> exceptionallyAsync(Function<Throwable, ? extends T> f, Executor executor) {
        return this.<T>recover(executor, (value, failure) -> failure == null ? value : f.apply(failure));
    }

    public synchronized int getNumberOfDependents() {
        int count = 0;
        for (Dependent dependent = newest; dependent != null; dependent = dependent.older) count++;
        return count;
    }
}
