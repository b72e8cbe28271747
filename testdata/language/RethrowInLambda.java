import java.util.*;
import java.util.concurrent.*;
import java.util.function.*;
public class RethrowInLambda {
    @FunctionalInterface interface Action<T, E extends Exception> { T run() throws E; }
    static <T, E extends Exception> T retry(int n, Action<T, E> a) throws E { for (int i = 1; ; i++) try { return a.run(); } catch (RuntimeException e) { if (i == n) throw e; System.out.println("retry " + i); } }
    static class Res implements AutoCloseable { final String n; Res(String n) { this.n = n; } public void close() { throw new IllegalStateException("close " + n); } }
    interface Loud { void run() throws Exception; }
    interface Quiet { void run(); }
    interface Both extends Loud, Quiet {}
    public static void main(String[] args) throws java.io.IOException {
        Both both = () -> System.out.println("inherited twice");
        both.run();
        int[] calls = {0};
        System.out.println(retry(3, () -> { try { if (++calls[0] < 3) throw new IllegalStateException(); if (calls[0] > 5) throw new java.io.IOException(); return "done"; } catch (Exception e) { throw e; } }));
        String r = CompletableFuture.supplyAsync(() -> "a").thenApplyAsync(String::toUpperCase).thenCombine(CompletableFuture.supplyAsync(() -> 1 / (calls[0] - 3)), (s, i) -> s + i)
            .exceptionally(t -> t.getClass().getSimpleName() + "/" + t.getCause().getMessage()).completeOnTimeout("late", 5, TimeUnit.SECONDS).join();
        System.out.println(r);
        try (Res a = new Res("a"); Res b = new Res("b")) { throw new java.io.UncheckedIOException("body", new java.io.IOException("disk")); }
    }
}
