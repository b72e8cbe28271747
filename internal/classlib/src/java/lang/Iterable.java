package java.lang;

public interface Iterable<T> {
    java.util.Iterator<T> iterator();

    default void forEach(java.util.function.Consumer<? super T> action) {
        for (T element : this) action.accept(element);
    }

    default java.util.Spliterator<T> spliterator() {
        return new heaptest.Unsplit<>(iterator(), this instanceof java.util.Collection<?> all ? all.size() : Long.MAX_VALUE);
    }
}
