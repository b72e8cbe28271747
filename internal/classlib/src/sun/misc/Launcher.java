package sun.misc;

public class Launcher {
    private Launcher() {}

    public static ClassLoader makeChain() { return new AppClassLoader(new ExtClassLoader()); }

    static class ExtClassLoader extends ClassLoader {
        ExtClassLoader() { super(null, null, null); }
    }

    static class AppClassLoader extends ClassLoader {
        AppClassLoader(ClassLoader parent) { super(null, parent, null); }
    }
}
