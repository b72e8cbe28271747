package java.util.function;

public interface IntConsumer {
    void accept(int value);

    default IntConsumer andThen(IntConsumer next) {
        return value -> {
            accept(value);
            next.accept(value);
        };
    }
}
