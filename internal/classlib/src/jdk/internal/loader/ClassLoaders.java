package jdk.internal.loader;

public class ClassLoaders {
    private ClassLoaders() {}

    public static ClassLoader makeChain() { return new AppClassLoader(new PlatformClassLoader()); }

    static class PlatformClassLoader extends ClassLoader {
        PlatformClassLoader() { super("platform", null, null); }
    }

    static class AppClassLoader extends ClassLoader {
        AppClassLoader(ClassLoader parent) { super("app", parent, null); }
    }
}
