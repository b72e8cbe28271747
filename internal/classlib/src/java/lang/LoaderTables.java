package java.lang;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Hashtable;
import java.util.List;
import java.util.Map;
import java.util.Vector;
import java.util.concurrent.ConcurrentHashMap;

/** What the JDK keeps in a loader that a program has made. It is apart from ClassLoader, since few programs make one. */
final class LoaderTables {
    private LoaderTables() {}

    /** Stands for a Module. */
    private static final class Module {
        Object layer, name, loader, descriptor, reads, openPackages, exportedPackages, moduleInfoClass;
        long moduleEntry;
    }

    private static final class NativeLibraries {
        final Object libraries = new ConcurrentHashMap<Object, Object>();
        Object loader;
    }

    private static final class NamedPackage {
        Object name, module;
    }

    /** Gives the list for its classes. */
    static List<Class<?>> fill(ClassLoader loader, String name) {
        loader.defaultDomain = new java.security.ProtectionDomain(loader, null);
        loader.assertionLock = loader;
        //#if Library.LoaderKeepsDomains
        loader.domains = new HashSet<Object>();
        //#endif
        //#if Modules
        Module module = new Module();
        module.loader = loader;
        loader.unnamedModule = module;
        loader.packages = new ConcurrentHashMap<String, Object>();
        loader.nameAndId = (name == null ? loader.getClass().getName() : "'".concat(name).concat("'")).concat(" @").concat(Integer.toHexString(System.identityHashCode(loader)));
        //#else
        loader.packages = new HashMap<String, Object>();
        loader.nativeLibraries = new Vector<Object>();
        //#endif
        //#if Library.LoaderListsClasses
        NativeLibraries libraries = new NativeLibraries();
        libraries.loader = loader;
        loader.libraries = libraries;
        loader.package2certs = new ConcurrentHashMap<String, Object>();
        return new ArrayList<Class<?>>();
        //#else
        loader.package2certs = new Hashtable<String, Object>();
        return new Vector<Class<?>>();
        //#endif
    }

    /** Checks the name of a class that is about to be defined, and notes its package. */
    static void admit(ClassLoader loader, String name) {
        if (name == null) return;
        if (name.indexOf('/') >= 0 || name.startsWith("[")) throw new NoClassDefFoundError("IllegalName: " + name);
        int end = name.lastIndexOf('.');
        String home = end < 0 ? "" : name.substring(0, end);
        if (name.startsWith("java.")) throw new SecurityException("Prohibited package name: " + home);
        Map<String, Object> certificates = (Map<String, Object>) loader.package2certs;
        if (certificates == null || certificates.containsKey(home)) return;
        certificates.put(home, LoaderTables.class);
        //#if Modules
        ((Map<String, Object>) loader.packages).put(home, new NamedPackage());
        //#endif
    }
}
