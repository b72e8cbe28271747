package java.lang;

import heaptest.Reflection;
import heaptest.VM;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Loaders delegate as usual, but there are no class files to find. Proxy and defineClass add classes to one. */
public abstract class ClassLoader {
    private static ClassLoader scl;
    private static Set<String> parallelCapable;

    private final ClassLoader parent;
    /** A lock for each name that it has been asked for, kept for ever; null unless it is parallel capable. */
    private ConcurrentHashMap<String, Object> parallelLockMap;
    /** Those that it has defined, in order. */
    private List<Class<?>> classes;
    /** The VM's number for the loader, once it has defined a class. */
    private long loaderData;

    // LoaderTables fills these as the JDK does.
    Object package2certs, packages, defaultDomain, assertionLock, packageAssertionStatus, classAssertionStatus;
    boolean defaultAssertionStatus;
    //#if Library.LoaderListsClasses
    Object libraries;
    //#else
    Object nativeLibraries;
    //#endif
    //#if Library.LoaderKeepsDomains
    Object domains;
    //#endif
    //#if Modules
    private String name;
    Object unnamedModule, nameAndId, classLoaderValueMap;

    protected ClassLoader(String name, ClassLoader parent) {
        if (name != null && name.isEmpty()) throw new IllegalArgumentException("name must be non-empty or null");
        this.name = name;
        this.parent = parent;
        classes = LoaderTables.fill(this, name);
    }

    protected ClassLoader(ClassLoader parent) { this(null, parent); }

    public String getName() { return name; }
    //#else
    protected ClassLoader(ClassLoader parent) {
        this.parent = parent;
        classes = LoaderTables.fill(this, null);
    }
    //#endif

    protected ClassLoader() { this(getSystemClassLoader()); }

    /** One of the JDK's own, whose tables are among its start-up objects. A program cannot name the last parameter's type. */
    protected ClassLoader(String name, ClassLoader parent, VM unused) {
        //#if Modules
        this.name = name;
        //#endif
        this.parent = parent;
    }

    /** For the library, likewise. */
    public final List<Class<?>> definedClasses(VM unused) {
        if (classes == null) classes = new java.util.ArrayList<Class<?>>();
        return classes;
    }

    public static synchronized ClassLoader getSystemClassLoader() {
        //#if Modules
        if (scl == null) scl = jdk.internal.loader.ClassLoaders.makeChain();
        //#else
        if (scl == null) scl = sun.misc.Launcher.makeChain();
        //#endif
        return scl;
    }

    public static ClassLoader getPlatformClassLoader() { return getSystemClassLoader().parent; }
    public final ClassLoader getParent() { return parent; }
    public Class<?> loadClass(String name) throws ClassNotFoundException { return loadClass(name, false); }

    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        Class<?> found = findLoadedClass(name);
        try {
            if (found == null) found = parent == null ? Reflection.findClass(name, false) : parent.loadClass(name, false);
        } catch (ClassNotFoundException e) {
            // It is this loader's turn.
        }
        if (found == null && this == scl) found = Reflection.findClass(name, true);
        if (found != null) return found;
        getClassLoadingLock(name); // one for a class that exists is part of what loading that is charged
        return findClass(name);
    }

    protected Class<?> findClass(String name) throws ClassNotFoundException { throw new ClassNotFoundException(name); }
    protected final Class<?> findSystemClass(String name) throws ClassNotFoundException { return getSystemClassLoader().loadClass(name); }
    protected final void resolveClass(Class<?> type) {}
    protected static synchronized boolean registerAsParallelCapable() {
        if (parallelCapable == null) parallelCapable = new HashSet<String>();
        Class<?> caller = Reflection.findClass(Reflection.callerName(), true), above = caller.getSuperclass();
        if (above != null && above.getClassLoader() != null && !parallelCapable.contains(above.getName())) return false;
        parallelCapable.add(caller.getName());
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

    private native int indexOf(String name);

    protected final Class<?> findLoadedClass(String name) {
        int index = loaderData == 0 || name == null ? -1 : indexOf(name);
        return index < 0 ? null : classes.get(index);
    }

    private native Class<?> define(String name, byte[] classFile, int offset, int length);

    protected final Class<?> defineClass(byte[] classFile, int offset, int length) { return defineClass(null, classFile, offset, length); }

    protected final Class<?> defineClass(String name, byte[] classFile, int offset, int length, java.security.ProtectionDomain domain) {
        return defineClass(name, classFile, offset, length);
    }

    protected final synchronized Class<?> defineClass(String name, byte[] classFile, int offset, int length) {
        LoaderTables.admit(this, name);
        if (offset < 0 || length < 0 || length > classFile.length - offset) throw new ArrayIndexOutOfBoundsException();
        reserveClass(null);
        return keepClass(define(name, classFile, offset, length), null);
    }

    /** Makes room in the list before the VM hears of a class, so that the two always agree. */
    public final void reserveClass(VM unused) {
        definedClasses(null).add(null);
        classes.remove(classes.size() - 1);
    }

    public final Class<?> keepClass(Class<?> defined, VM unused) {
        classes.add(defined);
        return defined;
    }
}
