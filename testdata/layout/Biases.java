import java.util.*;

/** Tells how locks bias objects. The test declares Mark, whose method reads a mark word. */
public class Biases {
    static class Few {}
    static class Many {}

    static final List<Long> OWNERS = new ArrayList<>();

    static void show(String when, Object object) {
        long mark = Mark.of(object), owner = mark >>> 10;
        boolean biased = (mark & 7) == 5;
        if (biased && owner != 0 && !OWNERS.contains(owner)) OWNERS.add(owner);
        System.out.println(when + ": " + (biased ? "owner " + OWNERS.indexOf(owner) + ", epoch " + (mark >> 8 & 3) : (mark & 3) == 1 ? "unlocked" : "locked"));
    }

    /** The thread stays alive, so that no other gets its address. */
    static void inThread(Runnable work) throws InterruptedException {
        java.util.concurrent.Semaphore done = new java.util.concurrent.Semaphore(0);
        Thread thread = new Thread(() -> {
            work.run();
            done.release();
            while (true) java.util.concurrent.locks.LockSupport.park();
        });
        thread.setDaemon(true);
        thread.start();
        done.acquire();
    }

    static void lockEach(Object[] all) {
        for (int i = 0; i < all.length; i++) {
            synchronized (all[i]) {
                if (i % 20 >= 18 || i % 20 == 0) show("locking " + i, all[i]);
            }
        }
    }

    public static void main(String[] args) throws Exception {
        Object one = new Few(), hashed = new Few(), waited = new Few(), collected = new Few();
        show("new", one);
        synchronized (one) {
            show("held", one);
        }
        show("released", one);
        inThread(() -> lockEach(new Object[] {one}));
        show("after another thread", one);

        lockEach(new Object[] {hashed});
        hashed.hashCode();
        show("hashed", hashed);
        synchronized (waited) {
            waited.wait(1);
            show("after a wait", waited);
        }
        lockEach(new Object[] {collected});
        System.gc();
        show("collected", collected);

        Object[] many = new Object[60];
        for (int i = 0; i < many.length; i++) many[i] = new Many();
        lockEach(many);
        inThread(() -> lockEach(many));
        show("new after rebiasing", new Many());
        inThread(() -> lockEach(many));
        show("new after revoking", new Many());
    }
}
