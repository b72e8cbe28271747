// Leaked class loaders fill Metaspace while the heap stays half empty.
//
// Each "deployment" defines a class in a loader of its own, and a list keeps one
// instance. Classes live outside the heap, so it is Metaspace that starts the full
// collections, and that runs out. Pass any argument to stop the leak.
// Try the permanent generation: heaptest metaspace --jdk 7 -XX:MaxPermSize=24m
//
//JAVA 8
//JAVA_OPTIONS -Xms512m -Xmx512m -XX:+UseSerialGC -XX:MaxMetaspaceSize=32m -verbose:gc

import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;

public class Metaspace {
    static class Idle implements InvocationHandler {
        public Object invoke(Object proxy, Method method, Object[] arguments) {
            return null;
        }
    }

    static void report(int deployments) {
        for (MemoryPoolMXBean pool : ManagementFactory.getMemoryPoolMXBeans()) {
            if (pool.getName().equals("Metaspace") || pool.getName().endsWith("Perm Gen")) {
                System.out.println(deployments + " deployments: " + pool.getName() + " has "
                        + (pool.getUsage().getCommitted() >> 20) + " MB committed");
            }
        }
    }

    public static void main(String[] args) {
        List<Object> leaked = new ArrayList<Object>();
        for (int deployments = 1; deployments <= 25000; deployments++) {
            Object service = Proxy.newProxyInstance(new ClassLoader() {}, new Class<?>[] {Runnable.class}, new Idle());
            if (args.length == 0) {
                leaked.add(service);
            }
            if (deployments % 2000 == 0) {
                report(deployments);
            }
        }
    }
}
