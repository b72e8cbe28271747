import java.lang.ref.Cleaner;
import java.util.concurrent.CountDownLatch;

public class Cleaning {
    public static void main(String[] args) throws InterruptedException {
        Cleaner cleaner = Cleaner.create();
        CountDownLatch cleaned = new CountDownLatch(1);
        Object kept = new Object();
        Cleaner.Cleanable byHand = cleaner.register(kept, () -> System.out.println("by hand"));
        cleaner.register(new Object(), cleaned::countDown);
        System.gc();
        cleaned.await();
        byHand.clean();
        byHand.clean();
    }
}
