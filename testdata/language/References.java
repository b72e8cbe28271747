import java.lang.ref.*;

public class References {
    public static void main(String[] args) throws InterruptedException {
        ReferenceQueue<Object> queue = new ReferenceQueue<>();
        Object strong = new Object();
        Reference<Object> weak = new WeakReference<>(strong, queue);
        System.gc();
        System.out.println((weak.get() == strong) + " " + queue.poll());
        strong = null;
        System.gc();
        System.out.println(weak.get() + " " + (queue.remove() == weak));
        Reference<Object> phantom = new PhantomReference<>(new Object(), queue);
        System.gc();
        System.out.println(phantom.get() + " " + (queue.remove() == phantom));
    }
}
