package java.lang;

/** It has only a name. The program's classes are in the unnamed one. */
public final class Module {
    private static final Module UNNAMED = new Module(null), BASE = new Module("java.base");

    private final String name;

    private Module(String name) { this.name = name; }

    static Module of(Class<?> type) {
        if (type.getClassLoader() != null) return UNNAMED;
        if (!type.getPackageName().matches("java\\.(?!sql|awt|beans|util.logging|lang.management).*")) heaptest.VM.notSimulated("the module of " + type.getName());
        return BASE;
    }

    public String getName() { return name; }
    public boolean isNamed() { return name != null; }
    public String toString() { return name != null ? "module " + name : "unnamed module @" + Integer.toHexString(hashCode()); }
}
