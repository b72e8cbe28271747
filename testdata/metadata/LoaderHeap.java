import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;

/** Prints the heap that a class loader keeps, and what a proxy class in it adds. See README.md. */
public class LoaderHeap implements InvocationHandler {
    static final int COUNT = 2000;

    public Object invoke(Object proxy, Method method, Object[] arguments) { return null; }

    static long used() {
        System.gc();
        System.gc();
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }

    public static void main(String[] args) {
        InvocationHandler handler = new LoaderHeap();
        Class<?>[] interfaces = {Runnable.class};
        Proxy.newProxyInstance(new ClassLoader() {}, interfaces, handler);
        ClassLoader[] loaders = new ClassLoader[COUNT];
        Object[] proxies = new Object[COUNT];
        long before = used();
        for (int i = 0; i < COUNT; i++) loaders[i] = new ClassLoader() {};
        long between = used();
        for (int i = 0; i < COUNT; i++) proxies[i] = Proxy.newProxyInstance(loaders[i], interfaces, handler);
        long after = used();
        System.out.println("loader " + (between - before) / loaders.length + ", proxy " + (after - between) / proxies.length);
    }
}
