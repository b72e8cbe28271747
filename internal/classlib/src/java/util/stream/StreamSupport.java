package java.util.stream;

import heaptest.Conveyor;
import java.util.Spliterator;
import java.util.function.Consumer;

public final class StreamSupport {
    private StreamSupport() {}

    public static <T> Stream<T> stream(Spliterator<T> elements, boolean parallel) {
        Conveyor conveyor = new Conveyor();
        Consumer<T> load = element -> conveyor.object = element;
        conveyor.source = () -> elements.tryAdvance(load);
        conveyor.parallel = parallel;
        return new Stream<T>(conveyor);
    }
}
