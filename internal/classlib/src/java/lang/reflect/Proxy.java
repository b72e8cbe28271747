package java.lang.reflect;

import heaptest.Defined;
import heaptest.Reflection;
import java.io.Serializable;
import java.util.Arrays;

/** An instance keeps its class alive, the class its loader, and the loader all its classes. */
public class Proxy implements Serializable {
    /** The heap that the JDK keeps for a proxy class, beyond what is kept here. Measured by testdata/metadata/LoaderHeap.java. */
    //#if Modules
    private static final int BOOKKEEPING = 2208;
    //#else
    private static final int BOOKKEEPING = 1080;
    //#endif

    private static int classes, modules;
    private static final Defined IN_BOOTSTRAP = new Defined();

    protected InvocationHandler h;
    private Class<?> proxyClass;

    protected Proxy(InvocationHandler h) { this.h = h; }

    private static native Class<?> define(ClassLoader loader, Class<?>[] interfaces, String name);

    public static synchronized Class<?> getProxyClass(ClassLoader loader, Class<?>... interfaces) {
        Defined known = loader == null ? IN_BOOTSTRAP : loader.defined(null);
        interfaces = interfaces.clone();
        for (Defined each = known.next; each != null; each = each.next) {
            if (Arrays.equals(each.type.getInterfaces(), interfaces)) return each.type;
        }
        Defined added = new Defined();
        added.type = define(loader, interfaces, packageFor(loader, interfaces, known).concat("$Proxy" + classes++));
        added.bookkeeping = new byte[BOOKKEEPING];
        added.next = known.next;
        known.next = added;
        return added.type;
    }

    /** Checks the interfaces. One that is not public draws the proxy into its package. */
    private static String packageFor(ClassLoader loader, Class<?>[] interfaces, Defined known) {
        String home = null;
        for (Class<?> type : interfaces) {
            String name = type.getName();
            if (!type.isInterface()) throw new IllegalArgumentException(name + " is not an interface");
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
        //#if Modules
        if (known.module == 0) known.module = ++modules;
        return "jdk.proxy" + known.module + ".";
        //#else
        return "com.sun.proxy.";
        //#endif
    }

    public static Object newProxyInstance(ClassLoader loader, Class<?>[] interfaces, InvocationHandler h) {
        if (h == null) throw new NullPointerException();
        Class<?> type = getProxyClass(loader, interfaces);
        Proxy proxy = (Proxy) Reflection.allocate(type, true);
        proxy.proxyClass = type;
        proxy.h = h;
        return proxy;
    }

    public static boolean isProxyClass(Class<?> type) { return type.isSynthetic() && type.getSuperclass() == Proxy.class; }

    public static InvocationHandler getInvocationHandler(Object proxy) {
        if (!isProxyClass(proxy.getClass())) throw new IllegalArgumentException("not a proxy instance");
        return ((Proxy) proxy).h;
    }
}
