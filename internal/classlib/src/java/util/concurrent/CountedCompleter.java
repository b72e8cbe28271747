package java.util.concurrent;

/** A task that is done when a count of others are, and then tells the task above it. */
public abstract class CountedCompleter<T> extends ForkJoinTask<T> {
    private final CountedCompleter<?> completer;
    private int pending;

    protected CountedCompleter() { this(null, 0); }
    protected CountedCompleter(CountedCompleter<?> completer) { this(completer, 0); }

    protected CountedCompleter(CountedCompleter<?> completer, int pending) {
        this.completer = completer;
        this.pending = pending;
    }

    public abstract void compute();
    public void onCompletion(CountedCompleter<?> caller) {}
    public boolean onExceptionalCompletion(Throwable failure, CountedCompleter<?> caller) { return true; }
    public T getRawResult() { return null; }
    protected void setRawResult(T value) {}

    public final CountedCompleter<?> getCompleter() { return completer; }
    public final CountedCompleter<?> getRoot() { return completer == null ? this : completer.getRoot(); }
    public final int getPendingCount() { return pending; }
    public final void setPendingCount(int count) { pending = count; }
    public final void addToPendingCount(int change) { pending += change; }
    public final int decrementPendingCountUnlessZero() { return pending == 0 ? 0 : pending--; }
    public final CountedCompleter<?> firstComplete() { return decrementPendingCountUnlessZero() == 0 ? this : null; }
    public final void quietlyCompleteRoot() { getRoot().quietlyComplete(); }
    public final void propagateCompletion() { for (CountedCompleter<?> task = firstComplete(); task != null; ) task = task.nextComplete(); }

    public final boolean compareAndSetPendingCount(int expected, int count) {
        if (pending != expected) return false;
        pending = count;
        return true;
    }

    public final CountedCompleter<?> nextComplete() {
        if (completer != null) return completer.firstComplete();
        quietlyComplete();
        return null;
    }

    public final void tryComplete() {
        for (CountedCompleter<?> caller = this, task = firstComplete(); task != null; task = task.nextComplete()) {
            task.onCompletion(caller);
            caller = task;
        }
    }

    public void complete(T result) {
        setRawResult(result);
        onCompletion(this);
        quietlyComplete();
        if (completer != null) completer.tryComplete();
    }

    void fail(Throwable failure) { failFor(failure, this); }

    private void failFor(Throwable failure, CountedCompleter<?> caller) {
        if (isDone()) return;
        super.fail(failure);
        if (onExceptionalCompletion(failure, caller) && completer != null) completer.failFor(failure, this);
    }

    protected final boolean exec() {
        compute();
        return false;
    }
}
