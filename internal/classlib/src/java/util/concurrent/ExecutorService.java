package java.util.concurrent;

import java.util.Collection;
import java.util.List;

public interface ExecutorService extends Executor {
    Future<?> submit(Runnable job);
    <R> Future<R> submit(Runnable job, R answer);
    <R> Future<R> submit(Callable<R> job);
    <R> R invokeAny(Collection<? extends Callable<R>> jobs) throws InterruptedException, ExecutionException;
    <R> R invokeAny(Collection<? extends Callable<R>> jobs, long patience, TimeUnit unit) throws InterruptedException, ExecutionException, TimeoutException;
    <R> List<Future<R>> invokeAll(Collection<? extends Callable<R>> jobs) throws InterruptedException;
    <R> List<Future<R>> invokeAll(Collection<? extends Callable<R>> jobs, long patience, TimeUnit unit) throws InterruptedException;

    boolean isShutdown();
    void shutdown();
    List<Runnable> shutdownNow();
    boolean awaitTermination(long patience, TimeUnit unit) throws InterruptedException;
    boolean isTerminated();
}
