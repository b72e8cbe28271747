package heaptest;

/** Counts the reflective calls of a member. After some, the JDK generates a class for it, in a loader of its own. */
public final class Accessor {
    private static final int THRESHOLD = Boolean.getBoolean("sun.reflect.noInflation") ? 0 : Integer.getInteger("sun.reflect.inflationThreshold", 15);
    /** The garbage of writing its class file, by the thread's allocated bytes on JDK 8. */
    private static final int GENERATING = 7552;
    private static int methods, constructors;

    private int calls;
    private Class<?> generated;

    /** Takes the member's accessor, or null at the first call, and gives it back. */
    public static Object count(Object known, Class<?> owner, String kind) {
        Accessor accessor = known == null ? new Accessor() : (Accessor) known;
        if (accessor.generated == null && ++accessor.calls > THRESHOLD && !owner.getName().contains("$$Lambda")) accessor.generate(owner, kind);
        return accessor;
    }

    private void generate(Class<?> owner, String kind) {
        //#if Modules
        ClassLoader loader = new jdk.internal.reflect.DelegatingClassLoader(owner.getClassLoader());
        //#else
        ClassLoader loader = new sun.reflect.DelegatingClassLoader(owner.getClassLoader());
        //#endif
        String name = loader.getClass().getPackageName() + ".Generated" + kind + "Accessor" + (kind.equals("Method") ? ++methods : ++constructors);
        Text.drop(GENERATING);
        loader.reserveClass(null);
        generated = loader.keepClass(Reflection.defineAccessor(loader, name), null);
    }
}
