package java.util.concurrent;

public abstract class RecursiveAction extends ForkJoinTask<Void> {
    protected abstract void compute();

    final Void evaluate() {
        compute();
        return null;
    }
}
