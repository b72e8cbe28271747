package java.util.function;

public interface ObjLongConsumer<T> {
    void accept(T target, long value);
}
