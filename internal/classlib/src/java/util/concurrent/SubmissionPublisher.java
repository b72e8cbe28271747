package java.util.concurrent;

import heaptest.Deadline;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Objects;
import java.util.function.BiPredicate;
import java.util.function.Consumer;

/** Each subscriber has a bounded buffer, which a task on the executor drains while there is demand. */
public class SubmissionPublisher<T> implements Flow.Publisher<T>, AutoCloseable {
    private final class BufferedSubscription implements Flow.Subscription, Runnable {
        final Flow.Subscriber<? super T> subscriber;
        final ArrayDeque<T> buffer = new ArrayDeque<T>(31);
        long demand;
        boolean greeted, draining, ended;
        Throwable failure;

        BufferedSubscription(Flow.Subscriber<? super T> subscriber) { this.subscriber = subscriber; }

        public synchronized void request(long count) {
            if (count <= 0) failure = new IllegalArgumentException("non-positive subscription request");
            else demand = demand + count < 0 ? Long.MAX_VALUE : demand + count;
            drain();
        }

        public synchronized void cancel() {
            ended = true;
            buffer.clear();
            links.remove(this);
            notifyAll();
        }

        synchronized void drain() {
            if (draining || ended) return;
            draining = true;
            executor.execute(this);
        }

        /** The buffer's length with the value in it, or -1 if there was no room in time. */
        synchronized int give(T value, long deadline) {
            try {
                while (!ended && buffer.size() >= capacity) if (!Deadline.await(this, deadline)) return -1;
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                if (deadline != Deadline.NEVER) return -1;
            }
            if (!ended) buffer.add(value);
            if (demand > 0) drain();
            return buffer.size();
        }

        /** The next signal for the subscriber, or null if there is none for now. */
        synchronized Runnable next() {
            if (!greeted) {
                greeted = true;
                return () -> subscriber.onSubscribe(this);
            }
            Throwable error = failure != null ? failure : closedWith;
            if (!ended && (error != null || closed && buffer.isEmpty())) {
                cancel();
                return error == null ? subscriber::onComplete : () -> subscriber.onError(error);
            }
            if (demand == 0 || buffer.isEmpty()) {
                draining = false;
                return null;
            }
            T value = buffer.poll();
            demand--;
            notifyAll();
            return () -> subscriber.onNext(value);
        }

        public void run() {
            for (Runnable signal; (signal = next()) != null; ) {
                try {
                    signal.run();
                } catch (Throwable thrown) {
                    failure = thrown;
                }
            }
        }
    }

    private final List<BufferedSubscription> links = new CopyOnWriteArrayList<BufferedSubscription>();
    private final Executor executor;
    private final int capacity;
    private boolean closed;
    private Throwable closedWith;

    public SubmissionPublisher() { this(CompletableFuture.Background.EXECUTOR, Flow.defaultBufferSize()); }

    public SubmissionPublisher(Executor executor, int capacity) {
        if (capacity <= 0) throw new IllegalArgumentException("capacity must be positive");
        this.executor = Objects.requireNonNull(executor);
        this.capacity = capacity == 1 ? 1 : Integer.highestOneBit(Math.min(capacity, 1 << 30) - 1) << 1;
    }

    public void subscribe(Flow.Subscriber<? super T> subscriber) {
        for (BufferedSubscription link : links) {
            if (!link.subscriber.equals(subscriber)) continue;
            link.failure = new IllegalStateException("Duplicate subscribe");
            link.drain();
            return;
        }
        BufferedSubscription link = new BufferedSubscription(Objects.requireNonNull(subscriber));
        links.add(link);
        link.drain();
    }

    public int submit(T value) { return publish(value, Deadline.NEVER, null); }
    public int offer(T value, BiPredicate<Flow.Subscriber<? super T>, ? super T> onDrop) { return publish(value, 0, onDrop); }

    public int offer(T value, long timeout, TimeUnit unit, BiPredicate<Flow.Subscriber<? super T>, ? super T> onDrop) {
        return publish(value, Deadline.after(timeout, unit), onDrop);
    }

    private int publish(T value, long deadline, BiPredicate<Flow.Subscriber<? super T>, ? super T> onDrop) {
        Objects.requireNonNull(value);
        if (closed) throw new IllegalStateException("Closed");
        int lag = 0, drops = 0;
        for (BufferedSubscription link : links) {
            int length = link.give(value, deadline);
            if (length < 0 && onDrop != null && onDrop.test(link.subscriber, value)) length = link.give(value, 0);
            if (length < 0) drops++;
            lag = Math.max(lag, length);
        }
        return drops > 0 ? -drops : lag;
    }

    public void close() {
        closed = true;
        for (BufferedSubscription link : links) link.drain();
    }

    public void closeExceptionally(Throwable failure) {
        if (!closed) closedWith = Objects.requireNonNull(failure);
        close();
    }

    public CompletableFuture<Void> consume(Consumer<? super T> consumer) {
        CompletableFuture<Void> done = new CompletableFuture<Void>();
        subscribe(new Flow.Subscriber<T>() {
            public void onNext(T value) { consumer.accept(value); }
            public void onError(Throwable failure) { done.completeExceptionally(failure); }
            public void onComplete() { done.complete(null); }

            public void onSubscribe(Flow.Subscription link) {
                done.whenComplete((none, failure) -> link.cancel());
                link.request(Long.MAX_VALUE);
            }
        });
        return done;
    }

    public boolean isClosed() { return closed; }
    public Throwable getClosedException() { return closedWith; }
    public boolean hasSubscribers() { return getNumberOfSubscribers() > 0; }
    public int getNumberOfSubscribers() { return closed ? 0 : links.size(); }
    public int getMaxBufferCapacity() { return capacity; }
    public int estimateMaximumLag() { return links.stream().mapToInt(link -> link.buffer.size()).max().orElse(0); }
}
