import java.util.concurrent.Semaphore;

public class Resurrection {
    static final Semaphore finalized = new Semaphore(0);
    static Resurrection saved;

    @Override
    @SuppressWarnings("deprecation")
    protected void finalize() {
        System.out.println("finalize on " + Thread.currentThread().getName());
        saved = this;
        finalized.release();
    }

    public static void main(String[] args) throws InterruptedException {
        new Resurrection();
        System.gc();
        finalized.acquire();
        System.out.println("saved " + (saved != null));
        saved = null;
        System.gc();
        System.runFinalization();
        System.out.println("saved again " + (saved != null));
    }
}
