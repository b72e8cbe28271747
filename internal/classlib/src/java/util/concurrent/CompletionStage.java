package java.util.concurrent;

import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;

public interface CompletionStage<T> {
    CompletableFuture<T> toCompletableFuture();

    <U> CompletionStage<U> thenApply(Function<? super T, ? extends U> f);
    <U> CompletionStage<U> thenApplyAsync(Function<? super T, ? extends U> f);
    <U> CompletionStage<U> thenApplyAsync(Function<? super T, ? extends U> f, Executor executor);
    CompletionStage<Void> thenAccept(Consumer<? super T> action);
    CompletionStage<Void> thenAcceptAsync(Consumer<? super T> action);
    CompletionStage<Void> thenRun(Runnable action);
    <U> CompletionStage<U> thenCompose(Function<? super T, ? extends CompletionStage<U>> f);
    <U, V> CompletionStage<V> thenCombine(CompletionStage<? extends U> other, BiFunction<? super T, ? super U, ? extends V> f);
    <U> CompletionStage<U> handle(BiFunction<? super T, Throwable, ? extends U> f);
    CompletionStage<T> whenComplete(BiConsumer<? super T, ? super Throwable> action);
    CompletionStage<T> exceptionally(Function<Throwable, ? extends T> f);
}
