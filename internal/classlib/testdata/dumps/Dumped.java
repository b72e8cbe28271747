import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadFactory;

/** Runs out of memory with a local variable, a pool's idle thread, a sleeping thread and a class of another loader. */
public class Dumped implements InvocationHandler, ThreadFactory, Runnable {
    static class Loader extends ClassLoader {}

    static class Local {}

    static Object proxy;

    public Object invoke(Object proxy, Method method, Object[] arguments) { return null; }
    public Thread newThread(Runnable task) { return new Thread(task, "worker"); }
    public void run() {}

    static long fill(int step, String why, double[] unused) {
        Local local = new Local();
        for (List<Object> list = new ArrayList<Object>(); ; ) list.add(why);
    }

    public static void main(String[] args) throws InterruptedException {
        proxy = Proxy.newProxyInstance(new Loader(), new Class<?>[] {Runnable.class}, new Dumped());
        Executors.newFixedThreadPool(1, new Dumped()).execute(new Dumped());
        new Thread("sleeper") {
            public void run() {
                Local local = new Local();
                try {
                    sleep(1 << 30);
                } catch (InterruptedException e) {
                    // It ends either way.
                }
            }
        }.start();
        Thread.sleep(500);
        try {
            fill(1, "why", null);
        } catch (OutOfMemoryError e) {
            Runtime.getRuntime().halt(0);
        }
    }
}
