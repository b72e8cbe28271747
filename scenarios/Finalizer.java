// A finalizer can bring its object back to life, but runs only once.
//
// The collection that finds the object dead does not free it: it hands it to
// the Finalizer thread. If finalize() stores `this`, the object lives on, and
// the next time that it dies nobody is told.
//
//JAVA 8
//JAVA_OPTIONS -Xmx20m -XX:+UseSerialGC

public class Finalizer {
    static volatile Finalizer saved;

    @Override
    protected void finalize() {
        System.out.println("finalize() runs on the thread " + Thread.currentThread().getName());
        saved = this;
    }

    static void dropAndCollect(String attempt) throws InterruptedException {
        saved = null;
        System.gc();
        Thread.sleep(500); // gives the Finalizer thread its turn
        System.out.println(attempt + ": " + (saved == null ? "gone" : "resurrected"));
    }

    public static void main(String[] args) throws InterruptedException {
        saved = new Finalizer();
        dropAndCollect("First death");
        dropAndCollect("Second death");
    }
}
