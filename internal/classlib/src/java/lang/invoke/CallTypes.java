package java.lang.invoke;

import heaptest.Reflection;
import java.util.List;

/** The types that are written at a handle's call, as the compiler spells them. The result is null for a reference. */
record CallTypes(String text, Class<?> result) {
    private static final List<Class<?>> PRIMITIVES = List.of(void.class, boolean.class, char.class, byte.class, short.class, int.class, long.class, float.class, double.class);

    /** Fails if a primitive cannot become what is wanted. A reference is tested by its value, at each call. */
    static CallTypes fitting(MethodHandle handle, String text) {
        MethodType type = handle.type();
        int end = text.indexOf(')');
        String[] given = end == 1 ? new String[0] : text.substring(1, end).split(",");
        String wanted = text.substring(end + 1);
        int fixed = type.parameterCount() - (handle.isVarargsCollector() ? 1 : 0);
        boolean fits = (handle.isVarargsCollector() ? given.length >= fixed : given.length == fixed) && gives(type.returnType(), wanted);
        for (int i = 0; fits && i < fixed; i++) fits = primitive(given[i]) == null || Reflection.fits(type.parameterType(i), Reflection.box(primitive(given[i]), 0));
        if (!fits) throw new WrongMethodTypeException("cannot convert " + handle + " to " + text);
        return new CallTypes(text, primitive(wanted));
    }

    private static boolean gives(Class<?> own, String wanted) {
        if (!own.isPrimitive() || own == void.class || wanted.equals("void")) return true;
        Object box = Reflection.box(own, 0);
        if (primitive(wanted) != null) return Reflection.fits(primitive(wanted), box);
        return List.of(box.getClass().getSimpleName(), box.getClass().getSuperclass().getSimpleName(), "Object", "Comparable", "Serializable").contains(wanted);
    }

    private static Class<?> primitive(String name) {
        for (Class<?> each : PRIMITIVES) if (each.getName().equals(name)) return each;
        return null;
    }
}
