package java.util.concurrent;

public abstract class RecursiveTask<V> extends ForkJoinTask<V> {
    protected abstract V compute();

    final V evaluate() { return compute(); }
}
