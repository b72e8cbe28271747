// Three built-in class loaders, and a class that dies with its loader.
//
// A loader asks its parent first, so String always comes from the bootstrap
// loader, which Java shows as null. An object keeps its class alive, the class its
// loader, and the loader all its classes: they can only be unloaded together.
// Try: heaptest class-loaders --jdk 17 -verbose:class
//
//JAVA 8
//JAVA_OPTIONS -XX:+TraceClassUnloading

import java.lang.management.ManagementFactory;
import java.lang.ref.WeakReference;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;

class ClassLoaders {
    static class PluginLoader extends ClassLoader {}

    static class Idle implements InvocationHandler {
        public Object invoke(Object proxy, Method method, Object[] arguments) {
            return null;
        }
    }

    static void collect(String when, WeakReference<ClassLoader> loader) {
        System.gc();
        System.out.println(when + ": the loader is " + (loader.get() == null ? "gone" : "alive")
                + ", classes unloaded: " + ManagementFactory.getClassLoadingMXBean().getUnloadedClassCount());
    }

    public static void main(String[] args) throws ClassNotFoundException {
        ClassLoader loader = new PluginLoader();
        for (ClassLoader each = loader; each != null; each = each.getParent()) {
            System.out.println(each.getClass().getName() + " asks");
        }
        System.out.println("the bootstrap loader, so String's loader is " + loader.loadClass("java.lang.String").getClassLoader());

        Object plugin = Proxy.newProxyInstance(loader, new Class<?>[] {Runnable.class}, new Idle());
        System.out.println("PluginLoader defined " + plugin.getClass().getName());
        WeakReference<ClassLoader> watched = new WeakReference<ClassLoader>(loader);
        loader = null;
        collect("With one instance left", watched);
        plugin = null;
        collect("With none", watched);
    }
}
