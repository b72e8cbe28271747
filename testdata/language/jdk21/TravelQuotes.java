import java.util.*;
import java.util.concurrent.*;

public class TravelQuotes {
    record Quote(String seller, int price) {}

    static CompletableFuture<Quote> ask(String seller, int price, long millis) {
        return CompletableFuture.supplyAsync(() -> {
            if (price < 0) throw new IllegalStateException(seller + " is down");
            return new Quote(seller, price);
        }, CompletableFuture.delayedExecutor(millis, TimeUnit.MILLISECONDS));
    }

    public static void main(String[] args) throws Exception {
        List<CompletableFuture<Quote>> asked = List.of(ask("Skyway", 320, 20), ask("Cheapo", -1, 10), ask("Slowjet", 150, 5000), ask("Railco", 210, 30));
        List<CompletableFuture<Optional<Quote>>> safe = asked.stream().map(f -> f.orTimeout(400, TimeUnit.MILLISECONDS).handle((quote, failure) -> Optional.ofNullable(quote))).toList();
        CompletableFuture.allOf(safe.toArray(CompletableFuture[]::new)).join();
        System.out.println(safe.stream().map(CompletableFuture::join).flatMap(Optional::stream).min(Comparator.comparingInt(Quote::price)).orElseThrow());
        for (var future : asked) System.out.println(future.state() + (future.isCompletedExceptionally() ? " " + future.exceptionNow() : ""));
        System.out.println(asked.get(0).thenCombine(asked.get(3), (a, b) -> a.price() + b.price()).thenCompose(sum -> CompletableFuture.completedFuture("both: " + sum)).get());
        System.out.println(asked.get(1).thenApply(Quote::price).exceptionally(e -> {
            System.out.println(e);
            return 0;
        }).get());
    }
}
