import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;

public class ConcurrentExtras {
    static void unboundedQueuesDoNotThrow() {
        PriorityBlockingQueue<Integer> sorted = new PriorityBlockingQueue<>();
        List.of(3, 1, 2).forEach(sorted::put);
        LinkedTransferQueue<String> queue = new LinkedTransferQueue<>();
        queue.put("kept");
        System.out.println(sorted.peek() + " " + queue.tryTransfer("nobody waits") + " " + queue);
    }

    static void handOver() throws Exception {
        TransferQueue<String> queue = new LinkedTransferQueue<>();
        System.out.println(queue.tryTransfer("late", 5, TimeUnit.MILLISECONDS) + " " + queue.size());
        FutureTask<String> taker = new FutureTask<>(queue::take);
        new Thread(taker).start();
        queue.transfer("parcel");
        System.out.println(taker.get());
        try {
            new Exchanger<String>().exchange("alone", 5, TimeUnit.MILLISECONDS);
        } catch (TimeoutException e) {
            System.out.println(e);
        }
    }

    static void pools() throws Exception {
        ForkJoinPool stealing = new ForkJoinPool(2);
        List<Callable<Boolean>> jobs = List.of(ForkJoinTask::inForkJoinPool, () -> false);
        ExecutorService service = stealing;
        System.out.println(service.invokeAll(jobs, 1, TimeUnit.HOURS).get(1).get() + " " + stealing.awaitQuiescence(1, TimeUnit.HOURS));
        ExecutorService wrapped = Executors.unconfigurableExecutorService(Executors.newFixedThreadPool(2));
        System.out.println(wrapped.invokeAny(List.<Callable<String>>of(() -> { throw new Exception(); }, () -> "won"), 1, TimeUnit.HOURS));
        wrapped.shutdown();

        ScheduledThreadPoolExecutor timer = new ScheduledThreadPoolExecutor(1);
        Future<?> tomorrow = timer.schedule(() -> {}, 1, TimeUnit.DAYS);
        timer.setExecuteExistingDelayedTasksAfterShutdownPolicy(false);
        timer.shutdown();
        System.out.println(tomorrow.isCancelled() + " " + timer.awaitTermination(1, TimeUnit.HOURS));
    }

    static void stages() {
        CompletableFuture<Integer> never = new CompletableFuture<>();
        never.thenRun(() -> {});
        System.out.println(never.getNumberOfDependents());
        CompletionStage<Integer> one = CompletableFuture.completedStage(1);
        System.out.println(one.applyToEitherAsync(never, n -> n + 1, Runnable::run).toCompletableFuture().copy().join());
        System.out.println(new CompletableFuture<String>().completeAsync(() -> "filled").join());
    }

    static void publish() {
        List<Integer> seen = new ArrayList<>();
        SubmissionPublisher<Integer> publisher = new SubmissionPublisher<>(ForkJoinPool.commonPool(), 3);
        CompletableFuture<Void> done = publisher.consume(seen::add);
        for (int i = 0; i < 10; i++) publisher.submit(i);
        publisher.close();
        done.join();
        System.out.println(seen + " " + publisher.getMaxBufferCapacity());
    }

    public static void main(String[] args) throws Exception {
        unboundedQueuesDoNotThrow();
        handOver();
        pools();
        stages();
        publish();
        ConcurrentHashMap<String, Integer> sizes = new ConcurrentHashMap<>(Map.of("a", 1, "bb", 2, "ccc", 4));
        System.out.println(sizes.reduceKeysToInt(1, String::length, 0, Integer::sum) + " " + sizes.<Integer>reduce(1, (k, v) -> v > 1 ? v : null, Integer::sum));
        AtomicLong counter = new AtomicLong();
        counter.setRelease(7);
        System.out.println(counter.getAcquire() + " " + new AtomicBoolean().compareAndExchange(true, true));
        Queue<Integer> stack = Collections.asLifoQueue(new ArrayDeque<>());
        stack.addAll(List.of(1, 2, 3));
        PrimitiveIterator.OfLong longs = java.util.stream.LongStream.builder().add(5).build().iterator();
        System.out.println(stack + " " + longs.nextLong());
    }
}
