package java.util.stream;

import heaptest.Conveyor;
import java.util.Iterator;

/** What does not depend on the type of the elements. A parallel stream runs sequentially. */
public abstract class BaseStream<T, S extends BaseStream<T, S>> implements AutoCloseable {
    private final Conveyor conveyor;
    private boolean used;

    BaseStream(Conveyor conveyor) { this.conveyor = conveyor; }

    abstract S around(Conveyor conveyor);

    public abstract Iterator<T> iterator();

    final Conveyor take() {
        if (used) throw new IllegalStateException("stream has already been operated upon or closed");
        used = true;
        return conveyor;
    }

    static Conveyor conveyorOf(BaseStream<?, ?> stream) { return stream == null ? null : stream.take(); }

    public S limit(long count) { return around(take().limit(count)); }
    public S skip(long count) { return around(take().skip(count)); }
    public long count() { return take().count(); }
    public boolean isParallel() { return conveyor.parallel; }
    public S parallel() { return marked(true); }
    public S sequential() { return marked(false); }
    public S unordered() { return (S) this; }

    private S marked(boolean parallel) {
        conveyor.parallel = parallel;
        return (S) this;
    }

    public S onClose(Runnable action) {
        Runnable earlier = conveyor.onClose;
        conveyor.onClose = () -> {
            if (earlier != null) earlier.run();
            action.run();
        };
        return (S) this;
    }

    public void close() {
        used = true;
        conveyor.close();
    }

    public java.util.Spliterator<T> spliterator() { return new heaptest.Unsplit<T>(iterator(), Long.MAX_VALUE); }
}
