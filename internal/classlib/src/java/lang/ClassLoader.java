package java.lang;

public abstract class ClassLoader {
    public static ClassLoader getSystemClassLoader() {
        throw heaptest.VM.notSimulated("class loaders");
    }
}
