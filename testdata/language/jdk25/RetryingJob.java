void main() throws Exception {
    var attempts = new AtomicInteger();
    var finished = new CountDownLatch(1);
    var events = new CopyOnWriteArrayList<String>();
    try (var scheduler = Executors.newSingleThreadScheduledExecutor()) {
        ScheduledFuture<?> polling = scheduler.scheduleWithFixedDelay(() -> {
            events.add("attempt " + attempts.incrementAndGet());
            if (attempts.get() == 3) {
                finished.countDown();
                throw new UncheckedIOException(new IOException("disk gone"));
            }
        }, 0, 20, TimeUnit.MILLISECONDS);
        finished.await();
        try {
            polling.get(2, TimeUnit.SECONDS);
        } catch (ExecutionException e) {
            IO.println(events + " " + e.getCause());
        }
        var late = scheduler.schedule(() -> "late", 1, TimeUnit.HOURS);
        IO.println(late.getDelay(TimeUnit.MINUTES) + " " + late.cancel(false) + " " + late.state());
        scheduler.shutdownNow();
    }
    var permits = new Semaphore(2);
    var inside = new AtomicInteger();
    var most = new AtomicInteger();
    var threads = IntStream.range(0, 20).mapToObj(_ -> Thread.startVirtualThread(() -> {
        permits.acquireUninterruptibly();
        most.accumulateAndGet(inside.incrementAndGet(), Math::max);
        LockSupport.parkNanos(2_000_000);
        inside.decrementAndGet();
        permits.release();
    })).toList();
    for (var thread : threads) thread.join();
    IO.println("never more than two: " + (most.get() <= 2));
}
