import java.util.concurrent.*;
import java.util.concurrent.locks.*;

public class TakingTurns {
    static final ReentrantLock lock = new ReentrantLock(true);
    static final Condition changed = lock.newCondition();
    static int next = 1;

    static void count(int remainder) {
        lock.lock();
        try {
            while (next <= 9) {
                if (next % 3 != remainder) {
                    changed.awaitUninterruptibly();
                    continue;
                }
                System.out.println(Thread.currentThread().getName() + ": " + next++);
                changed.signalAll();
            }
        } finally {
            lock.unlock();
        }
    }

    public static void main(String[] args) throws Exception {
        CyclicBarrier done = new CyclicBarrier(4, () -> System.out.println("all arrived"));
        for (int i = 0; i < 3; i++) {
            int remainder = i;
            new Thread(() -> {
                count(remainder);
                try {
                    done.await();
                } catch (InterruptedException | BrokenBarrierException e) {
                    throw new RuntimeException(e);
                }
            }).start();
        }
        done.await();
        Thread sleeper = new Thread(() -> {
            try {
                TimeUnit.SECONDS.sleep(60);
            } catch (InterruptedException e) {
                System.out.println(e + " " + Thread.currentThread().isInterrupted());
            }
        }, "sleeper");
        System.out.println(sleeper.getState());
        sleeper.start();
        while (sleeper.getState() != Thread.State.TIMED_WAITING) Thread.sleep(5);
        sleeper.interrupt();
        sleeper.join();
        System.out.println(sleeper.getState());
        sleeper.start();
    }
}
