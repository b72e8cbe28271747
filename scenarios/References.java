// When soft, weak and phantom references let go.
//
// A weak reference is cleared by the next collection, a soft one only when
// memory runs short. A phantom one never gives its object back: it only
// reports, through its queue, that the object is gone.
//
//JAVA 8
//JAVA_OPTIONS -Xmx20m -XX:+UseSerialGC

import java.lang.ref.PhantomReference;
import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.SoftReference;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;

public class References {
    static final int MB = 1024 * 1024;

    static void report(String when, Reference<?> soft, Reference<?> weak) {
        System.out.println(when + ": soft " + state(soft) + ", weak " + state(weak));
    }

    static String state(Reference<?> reference) {
        return reference.get() == null ? "cleared" : "set";
    }

    static void fillTheHeap() {
        List<byte[]> hoard = new ArrayList<byte[]>();
        try {
            while (true) {
                hoard.add(new byte[MB]);
            }
        } catch (OutOfMemoryError e) {
            hoard.clear();
        }
    }

    public static void main(String[] args) throws InterruptedException {
        ReferenceQueue<byte[]> queue = new ReferenceQueue<byte[]>();
        Reference<byte[]> soft = new SoftReference<byte[]>(new byte[MB]);
        Reference<byte[]> weak = new WeakReference<byte[]>(new byte[1024]);
        Reference<byte[]> phantom = new PhantomReference<byte[]>(new byte[1024], queue);
        report("Before any collection", soft, weak);
        System.out.println("The phantom reference gives " + phantom.get() + ", and its queue holds " + queue.poll());

        System.gc();
        report("After System.gc()", soft, weak);
        System.out.println("The phantom reference is in its queue: " + (queue.remove(1000) == phantom));

        fillTheHeap();
        report("After the heap ran out", soft, weak);
    }
}
