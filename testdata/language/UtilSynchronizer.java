import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.locks.*;
public class UtilSynchronizer {
    static class Buffer<T> {
        private final Queue<T> q = new LinkedList<>(); private final int cap; private final Lock lock = new ReentrantLock(true);
        private final Condition notFull = lock.newCondition(), notEmpty = lock.newCondition();
        Buffer(int cap) { this.cap = cap; }
        void put(T t) throws InterruptedException { lock.lockInterruptibly(); try { while (q.size() == cap) notFull.await(); q.add(t); notEmpty.signalAll(); } finally { lock.unlock(); } }
        T take() throws InterruptedException { lock.lock(); try { while (q.isEmpty()) notEmpty.await(); notFull.signal(); return q.remove(); } finally { lock.unlock(); } }
    }
    static class Mutex extends AbstractQueuedSynchronizer {
        protected boolean tryAcquire(int n) { if (compareAndSetState(0, 1)) { setExclusiveOwnerThread(Thread.currentThread()); return true; } return false; }
        protected boolean tryRelease(int n) { setExclusiveOwnerThread(null); setState(0); return true; }
    }
    static int sum;
    public static void main(String[] args) throws Exception {
        Buffer<Integer> b = new Buffer<>(2); Mutex m = new Mutex();
        Thread[] ts = new Thread[3];
        for (int i = 0; i < 3; i++) (ts[i] = new Thread(() -> { try { for (int k = 0; k < 10; k++) { int v = b.take(); m.acquire(1); sum += v; m.release(1); } } catch (InterruptedException e) { Thread.currentThread().interrupt(); } })).start();
        for (int i = 0; i < 30; i++) b.put(i);
        for (Thread t : ts) t.join();
        System.out.println(sum);
    }
}
