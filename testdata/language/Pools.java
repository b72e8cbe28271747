import java.util.*;
import java.util.concurrent.*;

public class Pools {
    public static void main(String[] args) throws Exception {
        ExecutorService pool = Executors.newFixedThreadPool(3);
        List<Future<Integer>> futures = new ArrayList<>();
        for (int i = 0; i < 5; i++) {
            int n = i;
            futures.add(pool.submit(() -> 12 / (3 - n)));
        }
        for (Future<Integer> future : futures) {
            try {
                System.out.println(future.get());
            } catch (ExecutionException e) {
                System.out.println(e.getMessage());
            }
        }
        System.out.println(CompletableFuture.supplyAsync(() -> "async", pool).thenApply(String::length).get());
        pool.shutdown();
        System.out.println(pool.awaitTermination(10, TimeUnit.SECONDS));
    }
}
