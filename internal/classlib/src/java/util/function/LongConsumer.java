package java.util.function;

public interface LongConsumer {
    void accept(long value);

    default LongConsumer andThen(LongConsumer next) {
        return value -> {
            accept(value);
            next.accept(value);
        };
    }
}
