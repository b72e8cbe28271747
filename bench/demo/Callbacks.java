//JAVA_OPTIONS -Xmx64m

import java.lang.ref.WeakReference;
import java.util.function.Function;
import java.util.function.Supplier;

/** Lambdas, a thread and a weak reference. */
public class Callbacks {
    public static void main(String[] args) throws InterruptedException {
        Supplier<byte[]> make = () -> new byte[1 << 20];
        Function<byte[], WeakReference<byte[]>> watch = WeakReference::new;
        WeakReference<byte[]> probe = watch.apply(make.get());
        Thread worker = new Thread(() -> System.gc());
        worker.start();
        worker.join();
        System.out.println("cleared: " + (probe.get() == null));
    }
}
