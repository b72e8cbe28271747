// What keeps an object alive: a static, a local or another thread.
//
// Each object here is held by one kind of root. It survives a collection while
// that root holds it, and is reclaimed by the first one after the root lets go.
//
//JAVA 8
//JAVA_OPTIONS -Xmx20m -XX:+UseSerialGC

import java.lang.ref.WeakReference;
import java.util.concurrent.CountDownLatch;

public class Roots {
    static Object field;
    static WeakReference<Object> watch;

    static Object watched() {
        Object object = new byte[1024];
        watch = new WeakReference<Object>(object);
        return object;
    }

    static void collect(String situation) {
        System.gc();
        System.out.println(situation + ": " + (watch.get() == null ? "reclaimed" : "alive"));
    }

    static void take(Object parameter) {
        collect("Held by a parameter");
        parameter.hashCode(); // a JIT compiler would drop a variable that is not used again
    }

    static class Holder extends Thread {
        final CountDownLatch holding = new CountDownLatch(1);
        final CountDownLatch released = new CountDownLatch(1);

        @Override
        public void run() {
            Object local = watched();
            holding.countDown();
            try {
                released.await();
            } catch (InterruptedException e) {
                return;
            }
            local.hashCode();
        }
    }

    public static void main(String[] args) throws InterruptedException {
        field = watched();
        collect("Held by a static field");
        field = null;
        collect("  the field is set to null");

        Object local = watched();
        collect("Held by a local variable");
        local = local.toString();
        collect("  the variable is overwritten");

        take(watched());
        collect("  the method returns");

        Holder holder = new Holder();
        holder.start();
        holder.holding.await();
        collect("Held by another thread's stack");
        holder.released.countDown();
        holder.join();
        collect("  the thread ends");
    }
}
