package heaptest;

import java.lang.ref.SoftReference;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.util.Arrays;

/** The members that reflection has asked a class for. The class holds them softly, and programs get copies. */
final class ReflectionData {
    private static final Executable[] NONE = {};

    private Field[] declaredFields;
    private Executable[] declaredMethods, declaredConstructors;
    /** Of a class of the library, whose methods are looked at one name at a time: those asked for so far. */
    private Executable[] publicMethods = NONE;
    private Object publicFields, publicConstructors, declaredPublicFields, declaredPublicMethods, interfaces, redefinedCount; // only take their room

    private static ReflectionData of(Class<?> type) {
        if (Reflection.contents(type) == 3) throw VM.notSimulated("using the members of " + type.getName() + ", which was defined from a class file");
        ReflectionData data = type.reflectionData(null) instanceof SoftReference<?> held ? (ReflectionData) held.get() : null;
        if (data == null) {
            data = new ReflectionData();
            if (!Proxy.isProxyClass(type)) type.setReflectionData(new SoftReference<ReflectionData>(data), null);
        }
        return data;
    }

    private static boolean ofLibrary(Class<?> type) { return type.getClassLoader() == null; }

    static Field[] fields(Class<?> type, String name) {
        if (ofLibrary(type)) return Reflection.fields(type, name);
        ReflectionData data = of(type);
        if (data.declaredFields == null) data.declaredFields = Reflection.fields(type, name);
        return data.declaredFields;
    }

    /** The constructors, or else the methods: at least those of a name, unless that is null. */
    static Executable[] executables(Class<?> type, String name, boolean methods) {
        ReflectionData data = of(type);
        if (!methods) {
            if (data.declaredConstructors == null) data.declaredConstructors = constructors(type);
            return data.declaredConstructors;
        }
        if (data.declaredMethods == null && name != null && ofLibrary(type)) return data.named(type, name);
        if (data.declaredMethods == null) data.declaredMethods = Reflection.executables(type, null);
        return data.declaredMethods;
    }

    private static Executable[] constructors(Class<?> type) {
        if (Reflection.contents(type) != 2) return Reflection.executables(type, "<init>");
        Executable[] usual = Reflection.executables(Object.class, "<init>");
        usual[0].moveTo(type, Modifier.PUBLIC, null);
        return usual;
    }

    private Executable[] named(Class<?> type, String name) {
        for (Executable known : publicMethods) if (known.getName().equals(name)) return publicMethods;
        Executable[] found = name.equals("<init>") ? NONE : Reflection.executables(type, name);
        Executable[] all = Arrays.copyOf(publicMethods, publicMethods.length + found.length);
        System.arraycopy(found, 0, all, publicMethods.length, found.length);
        return publicMethods = all;
    }
}
