package java.util.concurrent;

public final class Flow {
    private Flow() {}

    public static int defaultBufferSize() { return 256; }

    public interface Subscription {
        void cancel();
        void request(long count);
    }

    public interface Subscriber<T> {
        void onComplete();
        void onError(Throwable failure);
        void onNext(T value);
        void onSubscribe(Subscription link);
    }

    @FunctionalInterface
    public interface Publisher<T> {
        void subscribe(Subscriber<? super T> receiver);
    }

    public interface Processor<T, R> extends Subscriber<T>, Publisher<R> {}
}
