package java.lang.reflect;

import heaptest.Reflection;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** An instance keeps its class alive, the class its loader, and the loader all its classes. */
public class Proxy implements Serializable {
    /** The heap that the JDK keeps for a proxy class, beyond what is kept here. Measured by testdata/metadata/LoaderHeap.java. */
    //#if Library.ProxiesInModules
    private static final int BOOKKEEPING = 2232;
    //#else
    private static final int BOOKKEEPING = 1032;
    //#endif

    private static int classes, modules;
    private static final List<Class<?>> IN_BOOTSTRAP = new ArrayList<Class<?>>();

    protected InvocationHandler h;

    protected Proxy(InvocationHandler h) { this.h = h; }

    private static native Class<?> define(ClassLoader loader, Class<?>[] interfaces, String name);

    public static synchronized Class<?> getProxyClass(ClassLoader loader, Class<?>... interfaces) {
        List<Class<?>> known = loader == null ? IN_BOOTSTRAP : loader.definedClasses(null);
        interfaces = interfaces.clone();
        String module = null;
        for (int i = 0; i < known.size(); i++) {
            Class<?> each = known.get(i);
            if (!isProxyClass(each)) continue;
            if (Arrays.equals(each.getInterfaces(), interfaces)) return each;
            if (each.getName().startsWith("jdk.proxy")) module = each.getPackageName();
        }
        String name = packageFor(loader, interfaces, module).concat("$Proxy" + classes++);
        byte[] bookkeeping = new byte[BOOKKEEPING];
        Class<?> added;
        synchronized (loader == null ? known : loader) {
            if (loader != null) loader.reserveClass(null);
            known.add(added = define(loader, interfaces, name));
        }
        added.setReflectionData(bookkeeping, null);
        return added;
    }

    /** Checks the interfaces. One that is not public draws the proxy into its package. */
    private static String packageFor(ClassLoader loader, Class<?>[] interfaces, String module) {
        String home = null;
        for (Class<?> type : interfaces) {
            String name = type.getName();
            if (!type.isInterface()) throw new IllegalArgumentException(name + " is not an interface");
            if (type.isSealed()) throw new IllegalArgumentException(name + " is a sealed interface");
            ClassLoader seer = loader;
            while (seer != null && seer != type.getClassLoader()) seer = seer.getParent();
            //#if Library.ProxyBlamesMethod
            if (seer != type.getClassLoader()) throw new IllegalArgumentException(name + " referenced from a method is not visible from class loader");
            //#else
            if (seer != type.getClassLoader()) throw new IllegalArgumentException(type + " is not visible from class loader");
            //#endif
            if ((type.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) == 0) home = name.substring(0, name.lastIndexOf('.') + 1);
        }
        if (home != null) return home;
        //#if Library.ProxiesInModules
        return (module != null ? module : "jdk.proxy" + ++modules) + ".";
        //#else
        return "com.sun.proxy.";
        //#endif
    }

    public static Object newProxyInstance(ClassLoader loader, Class<?>[] interfaces, InvocationHandler h) {
        if (h == null) throw new NullPointerException();
        Class<?> type = getProxyClass(loader, interfaces);
        Proxy proxy = (Proxy) Reflection.allocate(type, true);
        proxy.h = h;
        return proxy;
    }

    public static boolean isProxyClass(Class<?> type) { return type.isSynthetic() && type.getSuperclass() == Proxy.class; }

    public static InvocationHandler getInvocationHandler(Object proxy) {
        if (!isProxyClass(proxy.getClass())) throw new IllegalArgumentException("not a proxy instance");
        return ((Proxy) proxy).h;
    }
}
