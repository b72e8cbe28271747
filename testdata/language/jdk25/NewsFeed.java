static class Reader implements Flow.Subscriber<String> {
    final List<String> read = new ArrayList<>();
    final CompletableFuture<List<String>> done = new CompletableFuture<>();
    final int wanted;
    Flow.Subscription subscription;

    Reader(int wanted) { this.wanted = wanted; }

    public void onSubscribe(Flow.Subscription s) { (subscription = s).request(1); }
    public void onError(Throwable t) { done.completeExceptionally(t); }
    public void onComplete() { done.complete(read); }

    public void onNext(String item) {
        read.add(item);
        if (read.size() < wanted) {
            subscription.request(1);
        } else {
            subscription.cancel();
            onComplete();
        }
    }
}

void main() {
    var keen = new Reader(10);
    var busy = new Reader(2);
    try (var publisher = new SubmissionPublisher<String>()) {
        publisher.subscribe(keen);
        publisher.subscribe(busy);
        IO.println(publisher.getNumberOfSubscribers() + " subscribers");
        List.of("rain", "elections", "football", "markets").forEach(publisher::submit);
    }
    IO.println(keen.done.join() + " " + busy.done.join());
    Supplier<Function<Integer, UnaryOperator<String>>> curried = () -> n -> s -> s.substring(0, Math.min(n, s.length()));
    IO.println(keen.read.stream().map(curried.get().apply(4).andThen(String::toUpperCase)).toList());
}
