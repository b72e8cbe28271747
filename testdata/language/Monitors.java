public class Monitors {
    static int shared;
    int own;

    static synchronized void addShared() { int seen = shared; Thread.yield(); shared = seen + 1; }

    synchronized int addOwn() {
        if (++own % 50 == 0) throw new IllegalStateException();
        synchronized (this) { return own; }
    }

    public static void main(String[] args) throws InterruptedException {
        Monitors it = new Monitors();
        Thread[] threads = new Thread[3];
        for (int t = 0; t < threads.length; t++) {
            (threads[t] = new Thread(() -> {
                for (int i = 0; i < 100; i++) {
                    addShared();
                    try { it.addOwn(); } catch (IllegalStateException e) { /* the monitor is free again */ }
                }
            })).start();
        }
        for (Thread thread : threads) thread.join();
        while (true) synchronized (it) { if (Thread.holdsLock(it)) break; }
        System.out.println(shared + " " + it.own + " " + Thread.holdsLock(it));
    }
}
