package java.lang;

import heaptest.Defined;
import heaptest.Reflection;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Loaders delegate as usual, but there are no class files: only Proxy can define a class in one. */
public abstract class ClassLoader {
    /** The heap that a JDK's loader has, beyond what is here. Measured by testdata/metadata/LoaderHeap.java. */
    private static final int BOOKKEEPING = 464;

    private static ClassLoader application;
    private static Set<String> parallelCapable;

    private final ClassLoader parent;
    private final String name;
    /** A lock for each name that it has been asked for, kept for ever; null unless it is parallel capable. */
    private ConcurrentHashMap<String, Object> parallelLockMap;
    private final Defined defined = new Defined();
    /** The VM's number for the loader, once it has defined a class. */
    private int number;

    protected ClassLoader() { this(null, getSystemClassLoader()); }
    protected ClassLoader(ClassLoader parent) { this(null, parent); }

    protected ClassLoader(String name, ClassLoader parent) {
        this.name = name;
        this.parent = parent;
        defined.bookkeeping = new byte[BOOKKEEPING];
    }

    /** For Proxy. A program cannot name the parameter's type, so it cannot override this by accident. */
    public final Defined defined(Defined unused) { return defined; }

    public static synchronized ClassLoader getSystemClassLoader() {
        //#if Modules
        if (application == null) application = jdk.internal.loader.ClassLoaders.makeChain();
        //#else
        if (application == null) application = sun.misc.Launcher.makeChain();
        //#endif
        return application;
    }

    public static ClassLoader getPlatformClassLoader() { return getSystemClassLoader().parent; }
    public final ClassLoader getParent() { return parent; }
    public String getName() { return name; }
    public Class<?> loadClass(String name) throws ClassNotFoundException { return loadClass(name, false); }

    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        Class<?> found = findLoadedClass(name);
        try {
            if (found == null) found = parent == null ? Reflection.findClass(name, false) : parent.loadClass(name, false);
        } catch (ClassNotFoundException e) {
            // It is this loader's turn.
        }
        if (found == null && this == application) found = Reflection.findClass(name, true);
        if (found != null) return found;
        getClassLoadingLock(name); // one for a class that exists is part of what loading that is charged
        return findClass(name);
    }

    protected Class<?> findClass(String name) throws ClassNotFoundException { throw new ClassNotFoundException(name); }
    protected final Class<?> findSystemClass(String name) throws ClassNotFoundException { return getSystemClassLoader().loadClass(name); }
    protected final void resolveClass(Class<?> type) {}
    protected static synchronized boolean registerAsParallelCapable() {
        if (parallelCapable == null) parallelCapable = new HashSet<String>();
        parallelCapable.add(Reflection.callerName());
        return true;
    }

    public final boolean isRegisteredAsParallelCapable() {
        //#if Library.ParallelLoaders
        if (getClass().getClassLoader() == null) return true;
        //#endif
        return parallelCapable != null && parallelCapable.contains(getClass().getName());
    }

    protected Object getClassLoadingLock(String name) {
        if (!isRegisteredAsParallelCapable()) return this;
        if (parallelLockMap == null) parallelLockMap = new ConcurrentHashMap<String, Object>();
        Object fresh = new Object(), known = parallelLockMap.putIfAbsent(name, fresh);
        return known != null ? known : fresh;
    }

    protected final Class<?> findLoadedClass(String name) {
        for (Defined each = defined.next; each != null; each = each.next) if (each.type.getName().equals(name)) return each.type;
        return null;
    }

    protected final Class<?> defineClass(String name, byte[] classFile, int offset, int length) {
        throw heaptest.VM.notSimulated("defining a class from the bytes of a class file (java.lang.reflect.Proxy defines classes without one)");
    }
}
