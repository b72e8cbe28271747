package heaptest;

import java.util.Iterator;
import java.util.Spliterator;
import java.util.function.Consumer;

/** A spliterator over an iterator. How a real one splits depends on its source, so that is refused. */
public final class Unsplit<T> implements Spliterator<T> {
    private final Iterator<? extends T> elements;
    private final long size;

    public Unsplit(Iterator<? extends T> elements, long size) {
        this.elements = elements;
        this.size = size;
    }

    public boolean tryAdvance(Consumer<? super T> action) {
        boolean more = elements.hasNext();
        if (more) action.accept(elements.next());
        return more;
    }

    public long estimateSize() { return size; }

    public Spliterator<T> trySplit() {
        VM.notSimulated("method trySplit() of java.util.Spliterator");
        return null;
    }

    public int characteristics() {
        VM.notSimulated("method characteristics() of java.util.Spliterator");
        return 0;
    }
}
