package java.util.concurrent;

import heaptest.Deadline;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

public abstract class AbstractExecutorService implements ExecutorService {
    public Future<?> submit(Runnable task) { return this.<Object>submit(task, null); }
    public <T> Future<T> submit(Runnable task, T result) { return this.<T>submit(Executors.<T>callable(task, result)); }

    public <T> Future<T> submit(Callable<T> task) {
        FutureTask<T> future = new FutureTask<T>(task);
        execute(future);
        return future;
    }

    public <T> List<Future<T>> invokeAll(Collection<? extends Callable<T>> tasks) throws InterruptedException {
        return this.<T>invokeBefore(tasks, Deadline.NEVER);
    }

    public <T> List<Future<T>> invokeAll(Collection<? extends Callable<T>> tasks, long timeout, TimeUnit unit) throws InterruptedException {
        return this.<T>invokeBefore(tasks, Deadline.after(timeout, unit));
    }

    private <T> List<Future<T>> invokeBefore(Collection<? extends Callable<T>> tasks, long deadline) throws InterruptedException {
        List<Future<T>> futures = new ArrayList<Future<T>>(tasks.size());
        try {
            for (Callable<T> task : tasks) futures.add(this.<T>submit(task));
            for (Future<T> future : futures) ((Outcome<T>) future).awaitUntil(deadline);
            return futures;
        } finally {
            for (Future<T> future : futures) future.cancel(true);
        }
    }

    public <T> T invokeAny(Collection<? extends Callable<T>> tasks) throws InterruptedException, ExecutionException {
        if (tasks.isEmpty()) throw new IllegalArgumentException();
        CompletionService<T> race = new ExecutorCompletionService<T>(this);
        List<Future<T>> futures = new ArrayList<Future<T>>(tasks.size());
        try {
            for (Callable<T> task : tasks) futures.add(race.submit(task));
            Outcome<T> finisher = (Outcome<T>) race.take();
            for (int left = futures.size() - 1; left > 0 && finisher.fate != Outcome.SUCCEEDED; left--) finisher = (Outcome<T>) race.take();
            return finisher.get();
        } finally {
            for (Future<T> future : futures) future.cancel(true);
        }
    }
}
